cli_dep = draw_dep

app_dep = draw_dep

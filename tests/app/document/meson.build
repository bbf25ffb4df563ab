unit_tests += {'app/document/document': [app_dep]}

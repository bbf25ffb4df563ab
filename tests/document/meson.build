unit_tests += {'document/document': [document_dep]}

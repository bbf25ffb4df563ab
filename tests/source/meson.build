test('source/layers', tap, args: files('test_layers.py'), protocol: 'tap', suite: 'source')

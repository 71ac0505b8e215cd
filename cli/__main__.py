from cli.launch import launch

launch()

"""DSGFNet's inputs and outputs: the context, the schema graph, the relations and the values."""

"""The ways in which a schema can be written. `load` tells them apart."""

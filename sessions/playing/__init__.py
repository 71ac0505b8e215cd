"""Playing one action: where its faces and its answers come from."""

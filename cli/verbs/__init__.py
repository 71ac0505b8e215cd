"""One module for each verb, loaded only when it is called."""

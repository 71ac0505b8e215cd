"""`serve`: the players' pages. It is loaded only when they are served, so no other verb starts more slowly."""

USUAL_PORT = 7055

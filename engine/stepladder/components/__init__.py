"""Components, resources and events: data, with no behaviour of its own."""

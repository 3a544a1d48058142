"""What a notebook's file calls the output of a widget."""

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"

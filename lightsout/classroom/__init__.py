"""At the learner's desk: copies of the lessons, and JupyterLab set up for them."""

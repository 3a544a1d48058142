# For conda and Binder. Keep in step with pyproject.toml (a test checks).
name: lightsout
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12  # Binder reads a range such as >=3.11 as 3.10
  - pip
  - anywidget>=0.11
  - beautifulsoup4>=4.13
  - fonttools>=4.50
  - galois>=0.4.6
  - ipython>=8
  - ipywidgets>=8.1
  - jupyterlab>=4.4
  - matplotlib-base>=3.9
  - nbformat>=5.10
  - numpy>=2.0
  - openpyxl>=3.1
  - pillow>=10
  - pypdf>=5
  - pypdfium2>=5
  - reportlab>=4.2
  - tqdm>=4.66

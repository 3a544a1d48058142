#!/usr/bin/env bash
# Build what Binder builds, short of Docker, from the last commit. Then run the lessons in it.
set -euo pipefail
cd "$(dirname "$0")/.."
command -v micromamba >/dev/null || { echo "This needs micromamba: install it and try again." >&2; exit 2; }

checkout=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
git clone -q . "$work/repo"
cd "$work/repo"

echo "== repo2docker's plan"
"$checkout/.venv/bin/python" -m venv "$work/repo2docker"
"$work/repo2docker/bin/pip" install -q jupyter-repo2docker
"$work/repo2docker/bin/repo2docker" --no-build --user-id 1000 --user-name learner . >"$work/plan" 2>&1
for expected in binder/environment.yml binder/postBuild python=3.12; do
  grep -m1 -F "$expected" "$work/plan" || { echo "The plan lacks $expected." >&2; exit 1; }
done

echo "== the environment, and postBuild"
micromamba create -q -y -p "$work/env" -f binder/environment.yml
micromamba run -p "$work/env" python -m pip check
export JUPYTER_CONFIG_DIR=$work/config
micromamba run -p "$work/env" binder/postBuild

echo "== the lessons, validated as docs/installing.md says"
git clone -q . "$work/check"
cd "$work/check"
micromamba run -p "$work/env" python -m tools.validate

echo "== a learner's arrival"
cd "$checkout"
CI=true BINDER_REPO=$work/repo PATH=$work/env/bin:$PATH \
  .venv/bin/python -m pytest -q tests/browser/binder_arrival.py

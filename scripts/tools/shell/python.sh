# shellcheck shell=bash
# Python's linters and the recipes' site generators, in one virtual environment. Source tools.sh first.

# shellcheck disable=SC2154 # tools.sh sets $tools.
need_python_packages() {
  local environment="$tools/python" lists=(scripts/tools/requirements.txt www/recipes/requirements.txt)
  local installed="$environment/requirements.txt"
  PATH="$environment/bin:$PATH"
  cat "${lists[@]}" | cmp -s - "$installed" && return
  need python3 "Install Python 3.11 or later, with its venv module."
  announce "Installing the Python packages"
  python3 -m venv "$environment"
  "$environment/bin/pip" install --quiet --requirement "${lists[0]}" --requirement "${lists[1]}"
  cat "${lists[@]}" >"$installed"
}

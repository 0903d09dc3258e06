"""The steps that build the static site. `scripts.build_site` runs them."""

"""The shrinker. A folder named `shrink` would hide the public function of that name."""

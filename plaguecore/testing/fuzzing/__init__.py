"""The fuzzer. A folder named `fuzz` would hide the public function of that name."""

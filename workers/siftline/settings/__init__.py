"""Settings: flags, then `SIFTLINE_*` variables, then a TOML file, then the defaults."""

"""From a reference to the pixels that a viewer would see: fetching, decoding, sampling and hashing."""

"""How the one network that Siftline ships was made."""

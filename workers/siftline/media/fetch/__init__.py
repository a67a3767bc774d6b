"""Getting the bytes that an untrusted event refers to."""

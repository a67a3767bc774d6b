"""Rules as data: attributes, text cues and policies, loaded, checked and evaluated."""

"""What lines of Spider achieve, in facts and in words. Nothing here searches, so it needs no kernels."""

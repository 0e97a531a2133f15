"""Scripts for developers: art, sound, benchmarks and builds."""

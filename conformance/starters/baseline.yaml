# A gfxconform baseline that accepts no failure yet. `gfxconform run --write-baseline` records those that you have.
schema: 3

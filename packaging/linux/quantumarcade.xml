<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-qarcade">
    <comment>Quantum Arcade saved game</comment>
    <icon name="quantumarcade"/>
    <glob pattern="*.qarcade"/>
  </mime-type>
  <mime-type type="application/x-qarcade-homework">
    <comment>Quantum Arcade homework</comment>
    <icon name="quantumarcade"/>
    <glob pattern="*.qassignment"/>
    <glob pattern="*.qhandin"/>
  </mime-type>
</mime-info>

<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Snail Run" tilewidth="32" tileheight="32" tilecount="8" columns="8">
 <image source="tiles.png" width="256" height="32"/>
 <tile id="2" type="wall"/>
 <tile id="3" type="wall"/>
 <tile id="4" type="pearl"/>
 <tile id="5" type="starfish"/>
 <tile id="6" type="start"/>
 <tile id="7" type="squid"/>
</tileset>

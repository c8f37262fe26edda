<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="chessmen" tilewidth="16" tileheight="16" tilecount="72" columns="24">
 <image source="chessmen.png" width="384" height="48" />
 <tile id="49">
  <animation>
   <frame tileid="49" duration="500" />
   <frame tileid="49" duration="500" />
   <frame tileid="49" duration="500" />
   <frame tileid="49" duration="500" />
   <frame tileid="49" duration="500" />
   <frame tileid="50" duration="500" />
  </animation>
 </tile>
</tileset>

<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="sundial" tilewidth="16" tileheight="16" tilecount="72" columns="24">
 <image source="sundial.png" width="384" height="48" />
 <tile id="11">
  <animation>
   <frame tileid="11" duration="500" />
   <frame tileid="12" duration="500" />
   <frame tileid="13" duration="500" />
   <frame tileid="12" duration="500" />
   <frame tileid="11" duration="500" />
   <frame tileid="14" duration="500" />
   <frame tileid="14" duration="500" />
   <frame tileid="14" duration="500" />
  </animation>
 </tile>
 <tile id="15">
  <animation>
   <frame tileid="15" duration="500" />
   <frame tileid="16" duration="500" />
   <frame tileid="16" duration="500" />
   <frame tileid="16" duration="500" />
   <frame tileid="15" duration="500" />
   <frame tileid="17" duration="500" />
   <frame tileid="17" duration="500" />
   <frame tileid="17" duration="500" />
  </animation>
 </tile>
 <tile id="23">
  <animation>
   <frame tileid="23" duration="500" />
   <frame tileid="24" duration="500" />
   <frame tileid="25" duration="500" />
   <frame tileid="24" duration="500" />
   <frame tileid="23" duration="500" />
   <frame tileid="26" duration="500" />
   <frame tileid="27" duration="500" />
   <frame tileid="26" duration="500" />
  </animation>
 </tile>
 <tile id="28">
  <animation>
   <frame tileid="28" duration="500" />
   <frame tileid="29" duration="500" />
   <frame tileid="30" duration="500" />
   <frame tileid="29" duration="500" />
   <frame tileid="28" duration="500" />
   <frame tileid="31" duration="500" />
   <frame tileid="32" duration="500" />
   <frame tileid="31" duration="500" />
  </animation>
 </tile>
 <tile id="33">
  <animation>
   <frame tileid="33" duration="500" />
   <frame tileid="34" duration="500" />
   <frame tileid="34" duration="500" />
   <frame tileid="34" duration="500" />
   <frame tileid="33" duration="500" />
   <frame tileid="35" duration="500" />
   <frame tileid="36" duration="500" />
   <frame tileid="35" duration="500" />
  </animation>
 </tile>
 <tile id="42">
  <animation>
   <frame tileid="42" duration="500" />
   <frame tileid="43" duration="500" />
   <frame tileid="44" duration="500" />
   <frame tileid="43" duration="500" />
   <frame tileid="42" duration="500" />
   <frame tileid="45" duration="500" />
   <frame tileid="45" duration="500" />
   <frame tileid="45" duration="500" />
  </animation>
 </tile>
 <tile id="46">
  <animation>
   <frame tileid="46" duration="500" />
   <frame tileid="47" duration="500" />
   <frame tileid="48" duration="500" />
   <frame tileid="47" duration="500" />
   <frame tileid="46" duration="500" />
   <frame tileid="49" duration="500" />
   <frame tileid="50" duration="500" />
   <frame tileid="49" duration="500" />
  </animation>
 </tile>
</tileset>

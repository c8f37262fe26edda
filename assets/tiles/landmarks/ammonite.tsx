<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="ammonite" tilewidth="16" tileheight="16" tilecount="96" columns="24">
 <image source="ammonite.png" width="384" height="64" />
 <tile id="67">
  <animation>
   <frame tileid="67" duration="250" />
   <frame tileid="68" duration="250" />
   <frame tileid="69" duration="250" />
   <frame tileid="69" duration="250" />
   <frame tileid="69" duration="250" />
   <frame tileid="68" duration="250" />
   <frame tileid="67" duration="250" />
   <frame tileid="67" duration="250" />
  </animation>
 </tile>
 <tile id="70">
  <animation>
   <frame tileid="70" duration="250" />
   <frame tileid="71" duration="250" />
   <frame tileid="71" duration="250" />
   <frame tileid="71" duration="250" />
   <frame tileid="70" duration="250" />
   <frame tileid="72" duration="250" />
   <frame tileid="72" duration="250" />
   <frame tileid="72" duration="250" />
  </animation>
 </tile>
 <tile id="73">
  <animation>
   <frame tileid="73" duration="250" />
   <frame tileid="74" duration="250" />
   <frame tileid="75" duration="250" />
   <frame tileid="75" duration="250" />
   <frame tileid="75" duration="250" />
   <frame tileid="74" duration="250" />
   <frame tileid="73" duration="250" />
   <frame tileid="73" duration="250" />
  </animation>
 </tile>
 <tile id="76">
  <animation>
   <frame tileid="76" duration="250" />
   <frame tileid="76" duration="250" />
   <frame tileid="77" duration="250" />
   <frame tileid="78" duration="250" />
   <frame tileid="78" duration="250" />
   <frame tileid="78" duration="250" />
   <frame tileid="77" duration="250" />
   <frame tileid="76" duration="250" />
  </animation>
 </tile>
 <tile id="79">
  <animation>
   <frame tileid="79" duration="250" />
   <frame tileid="79" duration="250" />
   <frame tileid="79" duration="250" />
   <frame tileid="80" duration="250" />
   <frame tileid="81" duration="250" />
   <frame tileid="81" duration="250" />
   <frame tileid="81" duration="250" />
   <frame tileid="80" duration="250" />
  </animation>
 </tile>
 <tile id="82">
  <animation>
   <frame tileid="82" duration="250" />
   <frame tileid="82" duration="250" />
   <frame tileid="83" duration="250" />
   <frame tileid="84" duration="250" />
   <frame tileid="84" duration="250" />
   <frame tileid="84" duration="250" />
   <frame tileid="83" duration="250" />
   <frame tileid="82" duration="250" />
  </animation>
 </tile>
 <tile id="85">
  <animation>
   <frame tileid="85" duration="250" />
   <frame tileid="85" duration="250" />
   <frame tileid="86" duration="250" />
   <frame tileid="87" duration="250" />
   <frame tileid="87" duration="250" />
   <frame tileid="87" duration="250" />
   <frame tileid="86" duration="250" />
   <frame tileid="85" duration="250" />
  </animation>
 </tile>
</tileset>

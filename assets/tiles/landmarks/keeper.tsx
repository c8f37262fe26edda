<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="keeper" tilewidth="16" tileheight="16" tilecount="120" columns="24">
 <image source="keeper.png" width="384" height="80" />
 <tile id="104">
  <animation>
   <frame tileid="104" duration="400" />
   <frame tileid="105" duration="400" />
   <frame tileid="105" duration="400" />
   <frame tileid="104" duration="400" />
   <frame tileid="104" duration="400" />
   <frame tileid="104" duration="400" />
  </animation>
 </tile>
 <tile id="106">
  <animation>
   <frame tileid="106" duration="400" />
   <frame tileid="107" duration="400" />
   <frame tileid="107" duration="400" />
   <frame tileid="106" duration="400" />
   <frame tileid="108" duration="400" />
   <frame tileid="108" duration="400" />
  </animation>
 </tile>
 <tile id="109">
  <animation>
   <frame tileid="109" duration="400" />
   <frame tileid="110" duration="400" />
   <frame tileid="110" duration="400" />
   <frame tileid="109" duration="400" />
   <frame tileid="111" duration="400" />
   <frame tileid="111" duration="400" />
  </animation>
 </tile>
 <tile id="112">
  <animation>
   <frame tileid="112" duration="400" />
   <frame tileid="113" duration="400" />
   <frame tileid="113" duration="400" />
   <frame tileid="112" duration="400" />
   <frame tileid="114" duration="400" />
   <frame tileid="114" duration="400" />
  </animation>
 </tile>
</tileset>

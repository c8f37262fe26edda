<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="headframe" tilewidth="16" tileheight="16" tilecount="120" columns="24">
 <image source="headframe.png" width="384" height="80" />
 <tile id="0">
  <animation>
   <frame tileid="0" duration="160" />
   <frame tileid="1" duration="160" />
   <frame tileid="2" duration="160" />
   <frame tileid="3" duration="160" />
   <frame tileid="4" duration="160" />
   <frame tileid="5" duration="160" />
  </animation>
 </tile>
 <tile id="6">
  <animation>
   <frame tileid="6" duration="160" />
   <frame tileid="7" duration="160" />
   <frame tileid="8" duration="160" />
   <frame tileid="9" duration="160" />
   <frame tileid="10" duration="160" />
   <frame tileid="11" duration="160" />
  </animation>
 </tile>
 <tile id="12">
  <animation>
   <frame tileid="12" duration="160" />
   <frame tileid="13" duration="160" />
   <frame tileid="14" duration="160" />
   <frame tileid="15" duration="160" />
   <frame tileid="16" duration="160" />
   <frame tileid="17" duration="160" />
  </animation>
 </tile>
 <tile id="19">
  <animation>
   <frame tileid="19" duration="160" />
   <frame tileid="20" duration="160" />
   <frame tileid="21" duration="160" />
   <frame tileid="22" duration="160" />
   <frame tileid="23" duration="160" />
   <frame tileid="24" duration="160" />
  </animation>
 </tile>
 <tile id="25">
  <animation>
   <frame tileid="25" duration="160" />
   <frame tileid="26" duration="160" />
   <frame tileid="27" duration="160" />
   <frame tileid="28" duration="160" />
   <frame tileid="29" duration="160" />
   <frame tileid="30" duration="160" />
  </animation>
 </tile>
 <tile id="31">
  <animation>
   <frame tileid="31" duration="160" />
   <frame tileid="32" duration="160" />
   <frame tileid="33" duration="160" />
   <frame tileid="34" duration="160" />
   <frame tileid="35" duration="160" />
   <frame tileid="36" duration="160" />
  </animation>
 </tile>
 <tile id="39">
  <animation>
   <frame tileid="39" duration="160" />
   <frame tileid="40" duration="160" />
   <frame tileid="41" duration="160" />
   <frame tileid="42" duration="160" />
   <frame tileid="43" duration="160" />
   <frame tileid="44" duration="160" />
  </animation>
 </tile>
 <tile id="45">
  <animation>
   <frame tileid="45" duration="160" />
   <frame tileid="46" duration="160" />
   <frame tileid="47" duration="160" />
   <frame tileid="48" duration="160" />
   <frame tileid="49" duration="160" />
   <frame tileid="50" duration="160" />
  </animation>
 </tile>
 <tile id="51">
  <animation>
   <frame tileid="51" duration="160" />
   <frame tileid="52" duration="160" />
   <frame tileid="53" duration="160" />
   <frame tileid="54" duration="160" />
   <frame tileid="55" duration="160" />
   <frame tileid="56" duration="160" />
  </animation>
 </tile>
 <tile id="98">
  <animation>
   <frame tileid="98" duration="160" />
   <frame tileid="99" duration="160" />
   <frame tileid="99" duration="160" />
   <frame tileid="98" duration="160" />
   <frame tileid="98" duration="160" />
   <frame tileid="98" duration="160" />
  </animation>
 </tile>
 <tile id="100">
  <animation>
   <frame tileid="100" duration="160" />
   <frame tileid="101" duration="160" />
   <frame tileid="101" duration="160" />
   <frame tileid="100" duration="160" />
   <frame tileid="100" duration="160" />
   <frame tileid="100" duration="160" />
  </animation>
 </tile>
</tileset>

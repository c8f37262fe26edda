<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="twin_fountains" tilewidth="16" tileheight="16" tilecount="120" columns="24">
 <image source="twin_fountains.png" width="384" height="80" />
 <tile id="31">
  <animation>
   <frame tileid="31" duration="120" />
   <frame tileid="32" duration="120" />
   <frame tileid="33" duration="120" />
   <frame tileid="34" duration="120" />
  </animation>
 </tile>
 <tile id="35">
  <animation>
   <frame tileid="35" duration="120" />
   <frame tileid="36" duration="120" />
   <frame tileid="37" duration="120" />
   <frame tileid="38" duration="120" />
  </animation>
 </tile>
 <tile id="42">
  <animation>
   <frame tileid="42" duration="120" />
   <frame tileid="43" duration="120" />
   <frame tileid="44" duration="120" />
   <frame tileid="45" duration="120" />
  </animation>
 </tile>
 <tile id="50">
  <animation>
   <frame tileid="50" duration="120" />
   <frame tileid="51" duration="120" />
   <frame tileid="52" duration="120" />
   <frame tileid="53" duration="120" />
  </animation>
 </tile>
 <tile id="54">
  <animation>
   <frame tileid="54" duration="120" />
   <frame tileid="55" duration="120" />
   <frame tileid="56" duration="120" />
   <frame tileid="57" duration="120" />
  </animation>
 </tile>
 <tile id="59">
  <animation>
   <frame tileid="59" duration="120" />
   <frame tileid="60" duration="120" />
   <frame tileid="61" duration="120" />
   <frame tileid="62" duration="120" />
  </animation>
 </tile>
 <tile id="66">
  <animation>
   <frame tileid="66" duration="120" />
   <frame tileid="67" duration="120" />
   <frame tileid="68" duration="120" />
   <frame tileid="69" duration="120" />
  </animation>
 </tile>
 <tile id="70">
  <animation>
   <frame tileid="70" duration="120" />
   <frame tileid="71" duration="120" />
   <frame tileid="72" duration="120" />
   <frame tileid="73" duration="120" />
  </animation>
 </tile>
 <tile id="76">
  <animation>
   <frame tileid="76" duration="120" />
   <frame tileid="77" duration="120" />
   <frame tileid="78" duration="120" />
   <frame tileid="79" duration="120" />
  </animation>
 </tile>
 <tile id="96">
  <animation>
   <frame tileid="96" duration="120" />
   <frame tileid="97" duration="120" />
   <frame tileid="98" duration="120" />
   <frame tileid="99" duration="120" />
  </animation>
 </tile>
 <tile id="100">
  <animation>
   <frame tileid="100" duration="120" />
   <frame tileid="101" duration="120" />
   <frame tileid="102" duration="120" />
   <frame tileid="103" duration="120" />
  </animation>
 </tile>
 <tile id="104">
  <animation>
   <frame tileid="104" duration="120" />
   <frame tileid="105" duration="120" />
   <frame tileid="106" duration="120" />
   <frame tileid="107" duration="120" />
  </animation>
 </tile>
 <tile id="108">
  <animation>
   <frame tileid="108" duration="120" />
   <frame tileid="109" duration="120" />
   <frame tileid="110" duration="120" />
   <frame tileid="111" duration="120" />
  </animation>
 </tile>
</tileset>

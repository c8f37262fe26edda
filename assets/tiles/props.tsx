<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="props" tilewidth="16" tileheight="16" tilecount="312" columns="24">
 <image source="props.png" width="384" height="208" />
 <tile id="6">
  <animation>
   <frame tileid="6" duration="90" />
   <frame tileid="7" duration="90" />
   <frame tileid="8" duration="90" />
   <frame tileid="9" duration="90" />
  </animation>
 </tile>
 <tile id="30">
  <animation>
   <frame tileid="30" duration="90" />
   <frame tileid="31" duration="90" />
   <frame tileid="32" duration="90" />
   <frame tileid="33" duration="90" />
  </animation>
 </tile>
 <tile id="54">
  <animation>
   <frame tileid="54" duration="90" />
   <frame tileid="55" duration="90" />
   <frame tileid="56" duration="90" />
   <frame tileid="57" duration="90" />
  </animation>
 </tile>
 <tile id="74">
  <animation>
   <frame tileid="74" duration="120" />
   <frame tileid="75" duration="120" />
   <frame tileid="76" duration="120" />
   <frame tileid="77" duration="120" />
   <frame tileid="78" duration="120" />
   <frame tileid="79" duration="120" />
   <frame tileid="80" duration="120" />
   <frame tileid="81" duration="120" />
   <frame tileid="91" duration="120" />
   <frame tileid="92" duration="120" />
   <frame tileid="106" duration="120" />
   <frame tileid="107" duration="120" />
  </animation>
 </tile>
 <tile id="98">
  <animation>
   <frame tileid="98" duration="120" />
   <frame tileid="99" duration="120" />
   <frame tileid="100" duration="120" />
   <frame tileid="101" duration="120" />
   <frame tileid="102" duration="120" />
   <frame tileid="103" duration="120" />
   <frame tileid="104" duration="120" />
   <frame tileid="105" duration="120" />
   <frame tileid="115" duration="120" />
   <frame tileid="116" duration="120" />
   <frame tileid="130" duration="120" />
   <frame tileid="131" duration="120" />
  </animation>
 </tile>
 <tile id="129">
  <animation>
   <frame tileid="129" duration="400" />
   <frame tileid="140" duration="400" />
   <frame tileid="141" duration="400" />
  </animation>
 </tile>
 <tile id="153">
  <animation>
   <frame tileid="153" duration="400" />
   <frame tileid="164" duration="400" />
   <frame tileid="165" duration="400" />
  </animation>
 </tile>
 <tile id="167">
  <animation>
   <frame tileid="167" duration="300" />
   <frame tileid="168" duration="300" />
  </animation>
 </tile>
 <tile id="171">
  <animation>
   <frame tileid="171" duration="110" />
   <frame tileid="191" duration="110" />
   <frame tileid="192" duration="110" />
   <frame tileid="230" duration="110" />
  </animation>
 </tile>
 <tile id="180">
  <animation>
   <frame tileid="180" duration="600" />
   <frame tileid="181" duration="600" />
  </animation>
 </tile>
 <tile id="184">
  <animation>
   <frame tileid="184" duration="250" />
   <frame tileid="185" duration="250" />
   <frame tileid="190" duration="250" />
  </animation>
 </tile>
 <tile id="197">
  <animation>
   <frame tileid="197" duration="110" />
   <frame tileid="218" duration="110" />
   <frame tileid="226" duration="110" />
   <frame tileid="227" duration="110" />
  </animation>
 </tile>
 <tile id="221">
  <animation>
   <frame tileid="221" duration="110" />
   <frame tileid="242" duration="110" />
   <frame tileid="250" duration="110" />
   <frame tileid="251" duration="110" />
  </animation>
 </tile>
</tileset>

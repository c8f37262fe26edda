<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="moon" tilewidth="16" tileheight="16" tilecount="528" columns="24">
 <image source="moon.png" width="384" height="352" />
 <tile id="211">
  <animation>
   <frame tileid="211" duration="300" />
   <frame tileid="211" duration="300" />
   <frame tileid="211" duration="300" />
   <frame tileid="211" duration="300" />
   <frame tileid="212" duration="300" />
   <frame tileid="212" duration="300" />
  </animation>
 </tile>
 <tile id="217">
  <animation>
   <frame tileid="217" duration="300" />
   <frame tileid="217" duration="300" />
   <frame tileid="217" duration="300" />
   <frame tileid="217" duration="300" />
   <frame tileid="218" duration="300" />
   <frame tileid="218" duration="300" />
  </animation>
 </tile>
 <tile id="220">
  <animation>
   <frame tileid="220" duration="300" />
   <frame tileid="220" duration="300" />
   <frame tileid="221" duration="300" />
   <frame tileid="221" duration="300" />
   <frame tileid="221" duration="300" />
   <frame tileid="221" duration="300" />
  </animation>
 </tile>
 <tile id="227">
  <animation>
   <frame tileid="227" duration="300" />
   <frame tileid="227" duration="300" />
   <frame tileid="227" duration="300" />
   <frame tileid="227" duration="300" />
   <frame tileid="228" duration="300" />
   <frame tileid="228" duration="300" />
  </animation>
 </tile>
 <tile id="231">
  <animation>
   <frame tileid="231" duration="300" />
   <frame tileid="231" duration="300" />
   <frame tileid="232" duration="300" />
   <frame tileid="232" duration="300" />
   <frame tileid="232" duration="300" />
   <frame tileid="232" duration="300" />
  </animation>
 </tile>
 <tile id="234">
  <animation>
   <frame tileid="234" duration="300" />
   <frame tileid="235" duration="300" />
   <frame tileid="235" duration="300" />
   <frame tileid="235" duration="300" />
   <frame tileid="234" duration="300" />
   <frame tileid="236" duration="300" />
  </animation>
 </tile>
 <tile id="238">
  <animation>
   <frame tileid="238" duration="300" />
   <frame tileid="239" duration="300" />
   <frame tileid="238" duration="300" />
   <frame tileid="240" duration="300" />
   <frame tileid="240" duration="300" />
   <frame tileid="240" duration="300" />
  </animation>
 </tile>
 <tile id="247">
  <animation>
   <frame tileid="247" duration="300" />
   <frame tileid="247" duration="300" />
   <frame tileid="247" duration="300" />
   <frame tileid="248" duration="300" />
   <frame tileid="249" duration="300" />
   <frame tileid="248" duration="300" />
  </animation>
 </tile>
 <tile id="250">
  <animation>
   <frame tileid="250" duration="300" />
   <frame tileid="251" duration="300" />
   <frame tileid="250" duration="300" />
   <frame tileid="252" duration="300" />
   <frame tileid="253" duration="300" />
   <frame tileid="252" duration="300" />
  </animation>
 </tile>
 <tile id="254">
  <animation>
   <frame tileid="254" duration="300" />
   <frame tileid="255" duration="300" />
   <frame tileid="254" duration="300" />
   <frame tileid="256" duration="300" />
   <frame tileid="256" duration="300" />
   <frame tileid="256" duration="300" />
  </animation>
 </tile>
 <tile id="257">
  <animation>
   <frame tileid="257" duration="300" />
   <frame tileid="258" duration="300" />
   <frame tileid="259" duration="300" />
   <frame tileid="260" duration="300" />
   <frame tileid="260" duration="300" />
   <frame tileid="261" duration="300" />
  </animation>
 </tile>
 <tile id="262">
  <animation>
   <frame tileid="262" duration="300" />
   <frame tileid="262" duration="300" />
   <frame tileid="262" duration="300" />
   <frame tileid="263" duration="300" />
   <frame tileid="263" duration="300" />
   <frame tileid="262" duration="300" />
  </animation>
 </tile>
 <tile id="264">
  <animation>
   <frame tileid="264" duration="300" />
   <frame tileid="264" duration="300" />
   <frame tileid="264" duration="300" />
   <frame tileid="265" duration="300" />
   <frame tileid="265" duration="300" />
   <frame tileid="264" duration="300" />
  </animation>
 </tile>
 <tile id="271">
  <animation>
   <frame tileid="271" duration="300" />
   <frame tileid="272" duration="300" />
   <frame tileid="273" duration="300" />
   <frame tileid="273" duration="300" />
   <frame tileid="271" duration="300" />
   <frame tileid="271" duration="300" />
  </animation>
 </tile>
 <tile id="284">
  <animation>
   <frame tileid="284" duration="300" />
   <frame tileid="284" duration="300" />
   <frame tileid="285" duration="300" />
   <frame tileid="285" duration="300" />
   <frame tileid="284" duration="300" />
   <frame tileid="284" duration="300" />
  </animation>
 </tile>
 <tile id="289">
  <animation>
   <frame tileid="289" duration="300" />
   <frame tileid="289" duration="300" />
   <frame tileid="290" duration="300" />
   <frame tileid="290" duration="300" />
   <frame tileid="290" duration="300" />
   <frame tileid="290" duration="300" />
  </animation>
 </tile>
 <tile id="293">
  <animation>
   <frame tileid="293" duration="300" />
   <frame tileid="294" duration="300" />
   <frame tileid="295" duration="300" />
   <frame tileid="294" duration="300" />
   <frame tileid="293" duration="300" />
   <frame tileid="293" duration="300" />
  </animation>
 </tile>
 <tile id="305">
  <animation>
   <frame tileid="305" duration="300" />
   <frame tileid="305" duration="300" />
   <frame tileid="305" duration="300" />
   <frame tileid="306" duration="300" />
   <frame tileid="307" duration="300" />
   <frame tileid="306" duration="300" />
  </animation>
 </tile>
 <tile id="308">
  <animation>
   <frame tileid="308" duration="300" />
   <frame tileid="308" duration="300" />
   <frame tileid="309" duration="300" />
   <frame tileid="309" duration="300" />
   <frame tileid="309" duration="300" />
   <frame tileid="309" duration="300" />
  </animation>
 </tile>
 <tile id="327">
  <animation>
   <frame tileid="327" duration="300" />
   <frame tileid="328" duration="300" />
   <frame tileid="329" duration="300" />
   <frame tileid="330" duration="300" />
   <frame tileid="330" duration="300" />
   <frame tileid="330" duration="300" />
  </animation>
 </tile>
 <tile id="341">
  <animation>
   <frame tileid="341" duration="300" />
   <frame tileid="342" duration="300" />
   <frame tileid="343" duration="300" />
   <frame tileid="344" duration="300" />
   <frame tileid="345" duration="300" />
   <frame tileid="346" duration="300" />
  </animation>
 </tile>
 <tile id="365">
  <animation>
   <frame tileid="365" duration="300" />
   <frame tileid="366" duration="300" />
   <frame tileid="367" duration="300" />
   <frame tileid="368" duration="300" />
   <frame tileid="369" duration="300" />
   <frame tileid="370" duration="300" />
  </animation>
 </tile>
 <tile id="407">
  <animation>
   <frame tileid="407" duration="300" />
   <frame tileid="408" duration="300" />
   <frame tileid="409" duration="300" />
   <frame tileid="410" duration="300" />
   <frame tileid="411" duration="300" />
   <frame tileid="410" duration="300" />
  </animation>
 </tile>
 <tile id="425">
  <animation>
   <frame tileid="425" duration="300" />
   <frame tileid="426" duration="300" />
   <frame tileid="427" duration="300" />
   <frame tileid="428" duration="300" />
   <frame tileid="429" duration="300" />
   <frame tileid="430" duration="300" />
  </animation>
 </tile>
 <tile id="432">
  <animation>
   <frame tileid="432" duration="300" />
   <frame tileid="433" duration="300" />
   <frame tileid="434" duration="300" />
   <frame tileid="435" duration="300" />
   <frame tileid="436" duration="300" />
   <frame tileid="436" duration="300" />
  </animation>
 </tile>
 <tile id="443">
  <animation>
   <frame tileid="443" duration="300" />
   <frame tileid="443" duration="300" />
   <frame tileid="443" duration="300" />
   <frame tileid="443" duration="300" />
   <frame tileid="444" duration="300" />
   <frame tileid="445" duration="300" />
  </animation>
 </tile>
 <tile id="451">
  <animation>
   <frame tileid="451" duration="300" />
   <frame tileid="452" duration="300" />
   <frame tileid="453" duration="300" />
   <frame tileid="454" duration="300" />
   <frame tileid="455" duration="300" />
   <frame tileid="456" duration="300" />
  </animation>
 </tile>
 <tile id="464">
  <animation>
   <frame tileid="464" duration="300" />
   <frame tileid="465" duration="300" />
   <frame tileid="466" duration="300" />
   <frame tileid="467" duration="300" />
   <frame tileid="468" duration="300" />
   <frame tileid="469" duration="300" />
  </animation>
 </tile>
</tileset>

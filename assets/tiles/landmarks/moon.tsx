<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="moon" tilewidth="16" tileheight="16" tilecount="576" columns="24">
 <image source="moon.png" width="384" height="384" />
 <tile id="245">
  <animation>
   <frame tileid="245" duration="300" />
   <frame tileid="245" duration="300" />
   <frame tileid="245" duration="300" />
   <frame tileid="245" duration="300" />
   <frame tileid="246" duration="300" />
   <frame tileid="246" duration="300" />
  </animation>
 </tile>
 <tile id="251">
  <animation>
   <frame tileid="251" duration="300" />
   <frame tileid="251" duration="300" />
   <frame tileid="251" duration="300" />
   <frame tileid="251" duration="300" />
   <frame tileid="252" duration="300" />
   <frame tileid="252" duration="300" />
  </animation>
 </tile>
 <tile id="254">
  <animation>
   <frame tileid="254" duration="300" />
   <frame tileid="254" duration="300" />
   <frame tileid="255" duration="300" />
   <frame tileid="255" duration="300" />
   <frame tileid="255" duration="300" />
   <frame tileid="255" duration="300" />
  </animation>
 </tile>
 <tile id="261">
  <animation>
   <frame tileid="261" duration="300" />
   <frame tileid="261" duration="300" />
   <frame tileid="261" duration="300" />
   <frame tileid="261" duration="300" />
   <frame tileid="262" duration="300" />
   <frame tileid="262" duration="300" />
  </animation>
 </tile>
 <tile id="265">
  <animation>
   <frame tileid="265" duration="300" />
   <frame tileid="265" duration="300" />
   <frame tileid="266" duration="300" />
   <frame tileid="266" duration="300" />
   <frame tileid="266" duration="300" />
   <frame tileid="266" duration="300" />
  </animation>
 </tile>
 <tile id="268">
  <animation>
   <frame tileid="268" duration="300" />
   <frame tileid="269" duration="300" />
   <frame tileid="269" duration="300" />
   <frame tileid="269" duration="300" />
   <frame tileid="268" duration="300" />
   <frame tileid="270" duration="300" />
  </animation>
 </tile>
 <tile id="272">
  <animation>
   <frame tileid="272" duration="300" />
   <frame tileid="273" duration="300" />
   <frame tileid="272" duration="300" />
   <frame tileid="274" duration="300" />
   <frame tileid="274" duration="300" />
   <frame tileid="274" duration="300" />
  </animation>
 </tile>
 <tile id="281">
  <animation>
   <frame tileid="281" duration="300" />
   <frame tileid="281" duration="300" />
   <frame tileid="281" duration="300" />
   <frame tileid="282" duration="300" />
   <frame tileid="283" duration="300" />
   <frame tileid="282" duration="300" />
  </animation>
 </tile>
 <tile id="284">
  <animation>
   <frame tileid="284" duration="300" />
   <frame tileid="285" duration="300" />
   <frame tileid="284" duration="300" />
   <frame tileid="286" duration="300" />
   <frame tileid="287" duration="300" />
   <frame tileid="286" duration="300" />
  </animation>
 </tile>
 <tile id="288">
  <animation>
   <frame tileid="288" duration="300" />
   <frame tileid="289" duration="300" />
   <frame tileid="288" duration="300" />
   <frame tileid="290" duration="300" />
   <frame tileid="290" duration="300" />
   <frame tileid="290" duration="300" />
  </animation>
 </tile>
 <tile id="291">
  <animation>
   <frame tileid="291" duration="300" />
   <frame tileid="292" duration="300" />
   <frame tileid="293" duration="300" />
   <frame tileid="294" duration="300" />
   <frame tileid="294" duration="300" />
   <frame tileid="295" duration="300" />
  </animation>
 </tile>
 <tile id="296">
  <animation>
   <frame tileid="296" duration="300" />
   <frame tileid="296" duration="300" />
   <frame tileid="296" duration="300" />
   <frame tileid="297" duration="300" />
   <frame tileid="297" duration="300" />
   <frame tileid="296" duration="300" />
  </animation>
 </tile>
 <tile id="298">
  <animation>
   <frame tileid="298" duration="300" />
   <frame tileid="298" duration="300" />
   <frame tileid="298" duration="300" />
   <frame tileid="299" duration="300" />
   <frame tileid="299" duration="300" />
   <frame tileid="298" duration="300" />
  </animation>
 </tile>
 <tile id="305">
  <animation>
   <frame tileid="305" duration="300" />
   <frame tileid="306" duration="300" />
   <frame tileid="307" duration="300" />
   <frame tileid="307" duration="300" />
   <frame tileid="305" duration="300" />
   <frame tileid="305" duration="300" />
  </animation>
 </tile>
 <tile id="318">
  <animation>
   <frame tileid="318" duration="300" />
   <frame tileid="318" duration="300" />
   <frame tileid="319" duration="300" />
   <frame tileid="319" duration="300" />
   <frame tileid="318" duration="300" />
   <frame tileid="318" duration="300" />
  </animation>
 </tile>
 <tile id="323">
  <animation>
   <frame tileid="323" duration="300" />
   <frame tileid="323" duration="300" />
   <frame tileid="324" duration="300" />
   <frame tileid="324" duration="300" />
   <frame tileid="324" duration="300" />
   <frame tileid="324" duration="300" />
  </animation>
 </tile>
 <tile id="327">
  <animation>
   <frame tileid="327" duration="300" />
   <frame tileid="328" duration="300" />
   <frame tileid="329" duration="300" />
   <frame tileid="328" duration="300" />
   <frame tileid="327" duration="300" />
   <frame tileid="327" duration="300" />
  </animation>
 </tile>
 <tile id="339">
  <animation>
   <frame tileid="339" duration="300" />
   <frame tileid="339" duration="300" />
   <frame tileid="339" duration="300" />
   <frame tileid="340" duration="300" />
   <frame tileid="341" duration="300" />
   <frame tileid="340" duration="300" />
  </animation>
 </tile>
 <tile id="342">
  <animation>
   <frame tileid="342" duration="300" />
   <frame tileid="342" duration="300" />
   <frame tileid="343" duration="300" />
   <frame tileid="343" duration="300" />
   <frame tileid="343" duration="300" />
   <frame tileid="343" duration="300" />
  </animation>
 </tile>
 <tile id="361">
  <animation>
   <frame tileid="361" duration="300" />
   <frame tileid="362" duration="300" />
   <frame tileid="363" duration="300" />
   <frame tileid="364" duration="300" />
   <frame tileid="364" duration="300" />
   <frame tileid="364" duration="300" />
  </animation>
 </tile>
 <tile id="375">
  <animation>
   <frame tileid="375" duration="300" />
   <frame tileid="376" duration="300" />
   <frame tileid="377" duration="300" />
   <frame tileid="378" duration="300" />
   <frame tileid="379" duration="300" />
   <frame tileid="380" duration="300" />
  </animation>
 </tile>
 <tile id="399">
  <animation>
   <frame tileid="399" duration="300" />
   <frame tileid="400" duration="300" />
   <frame tileid="401" duration="300" />
   <frame tileid="402" duration="300" />
   <frame tileid="403" duration="300" />
   <frame tileid="404" duration="300" />
  </animation>
 </tile>
 <tile id="441">
  <animation>
   <frame tileid="441" duration="300" />
   <frame tileid="442" duration="300" />
   <frame tileid="443" duration="300" />
   <frame tileid="444" duration="300" />
   <frame tileid="445" duration="300" />
   <frame tileid="444" duration="300" />
  </animation>
 </tile>
 <tile id="459">
  <animation>
   <frame tileid="459" duration="300" />
   <frame tileid="460" duration="300" />
   <frame tileid="461" duration="300" />
   <frame tileid="462" duration="300" />
   <frame tileid="463" duration="300" />
   <frame tileid="464" duration="300" />
  </animation>
 </tile>
 <tile id="466">
  <animation>
   <frame tileid="466" duration="300" />
   <frame tileid="467" duration="300" />
   <frame tileid="468" duration="300" />
   <frame tileid="469" duration="300" />
   <frame tileid="470" duration="300" />
   <frame tileid="470" duration="300" />
  </animation>
 </tile>
 <tile id="477">
  <animation>
   <frame tileid="477" duration="300" />
   <frame tileid="477" duration="300" />
   <frame tileid="477" duration="300" />
   <frame tileid="477" duration="300" />
   <frame tileid="478" duration="300" />
   <frame tileid="479" duration="300" />
  </animation>
 </tile>
 <tile id="485">
  <animation>
   <frame tileid="485" duration="300" />
   <frame tileid="486" duration="300" />
   <frame tileid="487" duration="300" />
   <frame tileid="488" duration="300" />
   <frame tileid="489" duration="300" />
   <frame tileid="490" duration="300" />
  </animation>
 </tile>
 <tile id="498">
  <animation>
   <frame tileid="498" duration="300" />
   <frame tileid="499" duration="300" />
   <frame tileid="500" duration="300" />
   <frame tileid="501" duration="300" />
   <frame tileid="502" duration="300" />
   <frame tileid="503" duration="300" />
  </animation>
 </tile>
</tileset>

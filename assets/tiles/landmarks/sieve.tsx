<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="sieve" tilewidth="16" tileheight="16" tilecount="744" columns="24">
 <image source="sieve.png" width="384" height="496" />
 <tile id="277">
  <animation>
   <frame tileid="277" duration="200" />
   <frame tileid="277" duration="200" />
   <frame tileid="277" duration="200" />
   <frame tileid="277" duration="200" />
   <frame tileid="278" duration="200" />
   <frame tileid="279" duration="200" />
   <frame tileid="279" duration="200" />
   <frame tileid="277" duration="200" />
  </animation>
 </tile>
 <tile id="280">
  <animation>
   <frame tileid="280" duration="200" />
   <frame tileid="280" duration="200" />
   <frame tileid="280" duration="200" />
   <frame tileid="280" duration="200" />
   <frame tileid="281" duration="200" />
   <frame tileid="282" duration="200" />
   <frame tileid="282" duration="200" />
   <frame tileid="280" duration="200" />
  </animation>
 </tile>
 <tile id="287">
  <animation>
   <frame tileid="287" duration="200" />
   <frame tileid="288" duration="200" />
   <frame tileid="289" duration="200" />
   <frame tileid="290" duration="200" />
   <frame tileid="291" duration="200" />
   <frame tileid="292" duration="200" />
   <frame tileid="292" duration="200" />
   <frame tileid="292" duration="200" />
  </animation>
 </tile>
 <tile id="297">
  <animation>
   <frame tileid="297" duration="200" />
   <frame tileid="298" duration="200" />
   <frame tileid="298" duration="200" />
   <frame tileid="298" duration="200" />
   <frame tileid="297" duration="200" />
   <frame tileid="297" duration="200" />
   <frame tileid="297" duration="200" />
   <frame tileid="297" duration="200" />
  </animation>
 </tile>
 <tile id="299">
  <animation>
   <frame tileid="299" duration="200" />
   <frame tileid="300" duration="200" />
   <frame tileid="300" duration="200" />
   <frame tileid="300" duration="200" />
   <frame tileid="299" duration="200" />
   <frame tileid="299" duration="200" />
   <frame tileid="299" duration="200" />
   <frame tileid="299" duration="200" />
  </animation>
 </tile>
 <tile id="302">
  <animation>
   <frame tileid="302" duration="200" />
   <frame tileid="303" duration="200" />
   <frame tileid="304" duration="200" />
   <frame tileid="305" duration="200" />
   <frame tileid="306" duration="200" />
   <frame tileid="307" duration="200" />
   <frame tileid="308" duration="200" />
   <frame tileid="309" duration="200" />
  </animation>
 </tile>
 <tile id="318">
  <animation>
   <frame tileid="318" duration="200" />
   <frame tileid="318" duration="200" />
   <frame tileid="318" duration="200" />
   <frame tileid="319" duration="200" />
   <frame tileid="319" duration="200" />
   <frame tileid="318" duration="200" />
   <frame tileid="318" duration="200" />
   <frame tileid="318" duration="200" />
  </animation>
 </tile>
 <tile id="321">
  <animation>
   <frame tileid="321" duration="200" />
   <frame tileid="322" duration="200" />
   <frame tileid="322" duration="200" />
   <frame tileid="322" duration="200" />
   <frame tileid="322" duration="200" />
   <frame tileid="322" duration="200" />
   <frame tileid="323" duration="200" />
   <frame tileid="321" duration="200" />
  </animation>
 </tile>
 <tile id="324">
  <animation>
   <frame tileid="324" duration="200" />
   <frame tileid="325" duration="200" />
   <frame tileid="326" duration="200" />
   <frame tileid="327" duration="200" />
   <frame tileid="328" duration="200" />
   <frame tileid="329" duration="200" />
   <frame tileid="330" duration="200" />
   <frame tileid="331" duration="200" />
  </animation>
 </tile>
 <tile id="332">
  <animation>
   <frame tileid="332" duration="200" />
   <frame tileid="333" duration="200" />
   <frame tileid="334" duration="200" />
   <frame tileid="335" duration="200" />
   <frame tileid="336" duration="200" />
   <frame tileid="337" duration="200" />
   <frame tileid="338" duration="200" />
   <frame tileid="339" duration="200" />
  </animation>
 </tile>
 <tile id="350">
  <animation>
   <frame tileid="350" duration="200" />
   <frame tileid="350" duration="200" />
   <frame tileid="351" duration="200" />
   <frame tileid="352" duration="200" />
   <frame tileid="353" duration="200" />
   <frame tileid="353" duration="200" />
   <frame tileid="354" duration="200" />
   <frame tileid="354" duration="200" />
  </animation>
 </tile>
 <tile id="357">
  <animation>
   <frame tileid="357" duration="200" />
   <frame tileid="358" duration="200" />
   <frame tileid="358" duration="200" />
   <frame tileid="359" duration="200" />
   <frame tileid="359" duration="200" />
   <frame tileid="359" duration="200" />
   <frame tileid="359" duration="200" />
   <frame tileid="359" duration="200" />
  </animation>
 </tile>
 <tile id="360">
  <animation>
   <frame tileid="360" duration="200" />
   <frame tileid="361" duration="200" />
   <frame tileid="361" duration="200" />
   <frame tileid="362" duration="200" />
   <frame tileid="362" duration="200" />
   <frame tileid="362" duration="200" />
   <frame tileid="362" duration="200" />
   <frame tileid="362" duration="200" />
  </animation>
 </tile>
 <tile id="369">
  <animation>
   <frame tileid="369" duration="200" />
   <frame tileid="370" duration="200" />
   <frame tileid="371" duration="200" />
   <frame tileid="372" duration="200" />
   <frame tileid="372" duration="200" />
   <frame tileid="372" duration="200" />
   <frame tileid="372" duration="200" />
   <frame tileid="372" duration="200" />
  </animation>
 </tile>
 <tile id="382">
  <animation>
   <frame tileid="382" duration="200" />
   <frame tileid="383" duration="200" />
   <frame tileid="383" duration="200" />
   <frame tileid="382" duration="200" />
   <frame tileid="382" duration="200" />
   <frame tileid="382" duration="200" />
   <frame tileid="382" duration="200" />
   <frame tileid="382" duration="200" />
  </animation>
 </tile>
 <tile id="390">
  <animation>
   <frame tileid="390" duration="200" />
   <frame tileid="391" duration="200" />
   <frame tileid="392" duration="200" />
   <frame tileid="392" duration="200" />
   <frame tileid="392" duration="200" />
   <frame tileid="392" duration="200" />
   <frame tileid="393" duration="200" />
   <frame tileid="390" duration="200" />
  </animation>
 </tile>
 <tile id="394">
  <animation>
   <frame tileid="394" duration="200" />
   <frame tileid="395" duration="200" />
   <frame tileid="395" duration="200" />
   <frame tileid="395" duration="200" />
   <frame tileid="395" duration="200" />
   <frame tileid="395" duration="200" />
   <frame tileid="396" duration="200" />
   <frame tileid="396" duration="200" />
  </animation>
 </tile>
 <tile id="436">
  <animation>
   <frame tileid="436" duration="200" />
   <frame tileid="437" duration="200" />
   <frame tileid="438" duration="200" />
   <frame tileid="439" duration="200" />
   <frame tileid="440" duration="200" />
   <frame tileid="440" duration="200" />
   <frame tileid="440" duration="200" />
   <frame tileid="440" duration="200" />
  </animation>
 </tile>
 <tile id="451">
  <animation>
   <frame tileid="451" duration="200" />
   <frame tileid="452" duration="200" />
   <frame tileid="453" duration="200" />
   <frame tileid="454" duration="200" />
   <frame tileid="455" duration="200" />
   <frame tileid="456" duration="200" />
   <frame tileid="457" duration="200" />
   <frame tileid="458" duration="200" />
  </animation>
 </tile>
 <tile id="460">
  <animation>
   <frame tileid="460" duration="200" />
   <frame tileid="461" duration="200" />
   <frame tileid="462" duration="200" />
   <frame tileid="462" duration="200" />
   <frame tileid="462" duration="200" />
   <frame tileid="463" duration="200" />
   <frame tileid="464" duration="200" />
   <frame tileid="465" duration="200" />
  </animation>
 </tile>
 <tile id="466">
  <animation>
   <frame tileid="466" duration="200" />
   <frame tileid="466" duration="200" />
   <frame tileid="466" duration="200" />
   <frame tileid="466" duration="200" />
   <frame tileid="466" duration="200" />
   <frame tileid="467" duration="200" />
   <frame tileid="468" duration="200" />
   <frame tileid="469" duration="200" />
  </animation>
 </tile>
 <tile id="470">
  <animation>
   <frame tileid="470" duration="200" />
   <frame tileid="470" duration="200" />
   <frame tileid="470" duration="200" />
   <frame tileid="470" duration="200" />
   <frame tileid="470" duration="200" />
   <frame tileid="470" duration="200" />
   <frame tileid="470" duration="200" />
   <frame tileid="471" duration="200" />
  </animation>
 </tile>
 <tile id="477">
  <animation>
   <frame tileid="477" duration="200" />
   <frame tileid="478" duration="200" />
   <frame tileid="478" duration="200" />
   <frame tileid="478" duration="200" />
   <frame tileid="477" duration="200" />
   <frame tileid="477" duration="200" />
   <frame tileid="477" duration="200" />
   <frame tileid="477" duration="200" />
  </animation>
 </tile>
 <tile id="479">
  <animation>
   <frame tileid="479" duration="200" />
   <frame tileid="480" duration="200" />
   <frame tileid="481" duration="200" />
   <frame tileid="482" duration="200" />
   <frame tileid="483" duration="200" />
   <frame tileid="484" duration="200" />
   <frame tileid="485" duration="200" />
   <frame tileid="479" duration="200" />
  </animation>
 </tile>
 <tile id="486">
  <animation>
   <frame tileid="486" duration="200" />
   <frame tileid="487" duration="200" />
   <frame tileid="488" duration="200" />
   <frame tileid="489" duration="200" />
   <frame tileid="490" duration="200" />
   <frame tileid="491" duration="200" />
   <frame tileid="492" duration="200" />
   <frame tileid="493" duration="200" />
  </animation>
 </tile>
 <tile id="494">
  <animation>
   <frame tileid="494" duration="200" />
   <frame tileid="495" duration="200" />
   <frame tileid="496" duration="200" />
   <frame tileid="497" duration="200" />
   <frame tileid="498" duration="200" />
   <frame tileid="499" duration="200" />
   <frame tileid="500" duration="200" />
   <frame tileid="501" duration="200" />
  </animation>
 </tile>
 <tile id="502">
  <animation>
   <frame tileid="502" duration="200" />
   <frame tileid="503" duration="200" />
   <frame tileid="504" duration="200" />
   <frame tileid="505" duration="200" />
   <frame tileid="506" duration="200" />
   <frame tileid="507" duration="200" />
   <frame tileid="508" duration="200" />
   <frame tileid="509" duration="200" />
  </animation>
 </tile>
 <tile id="510">
  <animation>
   <frame tileid="510" duration="200" />
   <frame tileid="511" duration="200" />
   <frame tileid="512" duration="200" />
   <frame tileid="513" duration="200" />
   <frame tileid="514" duration="200" />
   <frame tileid="514" duration="200" />
   <frame tileid="515" duration="200" />
   <frame tileid="516" duration="200" />
  </animation>
 </tile>
 <tile id="519">
  <animation>
   <frame tileid="519" duration="200" />
   <frame tileid="520" duration="200" />
   <frame tileid="520" duration="200" />
   <frame tileid="520" duration="200" />
   <frame tileid="519" duration="200" />
   <frame tileid="519" duration="200" />
   <frame tileid="519" duration="200" />
   <frame tileid="519" duration="200" />
  </animation>
 </tile>
 <tile id="522">
  <animation>
   <frame tileid="522" duration="200" />
   <frame tileid="523" duration="200" />
   <frame tileid="524" duration="200" />
   <frame tileid="525" duration="200" />
   <frame tileid="526" duration="200" />
   <frame tileid="526" duration="200" />
   <frame tileid="527" duration="200" />
   <frame tileid="528" duration="200" />
  </animation>
 </tile>
 <tile id="529">
  <animation>
   <frame tileid="529" duration="200" />
   <frame tileid="530" duration="200" />
   <frame tileid="531" duration="200" />
   <frame tileid="532" duration="200" />
   <frame tileid="532" duration="200" />
   <frame tileid="532" duration="200" />
   <frame tileid="532" duration="200" />
   <frame tileid="533" duration="200" />
  </animation>
 </tile>
 <tile id="536">
  <animation>
   <frame tileid="536" duration="200" />
   <frame tileid="536" duration="200" />
   <frame tileid="536" duration="200" />
   <frame tileid="537" duration="200" />
   <frame tileid="537" duration="200" />
   <frame tileid="536" duration="200" />
   <frame tileid="536" duration="200" />
   <frame tileid="536" duration="200" />
  </animation>
 </tile>
 <tile id="541">
  <animation>
   <frame tileid="541" duration="200" />
   <frame tileid="542" duration="200" />
   <frame tileid="543" duration="200" />
   <frame tileid="544" duration="200" />
   <frame tileid="545" duration="200" />
   <frame tileid="546" duration="200" />
   <frame tileid="547" duration="200" />
   <frame tileid="548" duration="200" />
  </animation>
 </tile>
 <tile id="549">
  <animation>
   <frame tileid="549" duration="200" />
   <frame tileid="550" duration="200" />
   <frame tileid="551" duration="200" />
   <frame tileid="552" duration="200" />
   <frame tileid="552" duration="200" />
   <frame tileid="553" duration="200" />
   <frame tileid="554" duration="200" />
   <frame tileid="555" duration="200" />
  </animation>
 </tile>
 <tile id="556">
  <animation>
   <frame tileid="556" duration="200" />
   <frame tileid="557" duration="200" />
   <frame tileid="558" duration="200" />
   <frame tileid="559" duration="200" />
   <frame tileid="560" duration="200" />
   <frame tileid="561" duration="200" />
   <frame tileid="562" duration="200" />
   <frame tileid="563" duration="200" />
  </animation>
 </tile>
 <tile id="564">
  <animation>
   <frame tileid="564" duration="200" />
   <frame tileid="565" duration="200" />
   <frame tileid="566" duration="200" />
   <frame tileid="567" duration="200" />
   <frame tileid="568" duration="200" />
   <frame tileid="569" duration="200" />
   <frame tileid="570" duration="200" />
   <frame tileid="571" duration="200" />
  </animation>
 </tile>
 <tile id="572">
  <animation>
   <frame tileid="572" duration="200" />
   <frame tileid="572" duration="200" />
   <frame tileid="573" duration="200" />
   <frame tileid="574" duration="200" />
   <frame tileid="575" duration="200" />
   <frame tileid="576" duration="200" />
   <frame tileid="577" duration="200" />
   <frame tileid="578" duration="200" />
  </animation>
 </tile>
 <tile id="579">
  <animation>
   <frame tileid="579" duration="200" />
   <frame tileid="580" duration="200" />
   <frame tileid="580" duration="200" />
   <frame tileid="580" duration="200" />
   <frame tileid="579" duration="200" />
   <frame tileid="579" duration="200" />
   <frame tileid="579" duration="200" />
   <frame tileid="579" duration="200" />
  </animation>
 </tile>
 <tile id="582">
  <animation>
   <frame tileid="582" duration="200" />
   <frame tileid="582" duration="200" />
   <frame tileid="582" duration="200" />
   <frame tileid="583" duration="200" />
   <frame tileid="583" duration="200" />
   <frame tileid="584" duration="200" />
   <frame tileid="582" duration="200" />
   <frame tileid="582" duration="200" />
  </animation>
 </tile>
 <tile id="589">
  <animation>
   <frame tileid="589" duration="200" />
   <frame tileid="590" duration="200" />
   <frame tileid="590" duration="200" />
   <frame tileid="591" duration="200" />
   <frame tileid="592" duration="200" />
   <frame tileid="593" duration="200" />
   <frame tileid="594" duration="200" />
   <frame tileid="595" duration="200" />
  </animation>
 </tile>
 <tile id="596">
  <animation>
   <frame tileid="596" duration="200" />
   <frame tileid="597" duration="200" />
   <frame tileid="598" duration="200" />
   <frame tileid="599" duration="200" />
   <frame tileid="600" duration="200" />
   <frame tileid="601" duration="200" />
   <frame tileid="602" duration="200" />
   <frame tileid="603" duration="200" />
  </animation>
 </tile>
 <tile id="606">
  <animation>
   <frame tileid="606" duration="200" />
   <frame tileid="606" duration="200" />
   <frame tileid="606" duration="200" />
   <frame tileid="607" duration="200" />
   <frame tileid="607" duration="200" />
   <frame tileid="608" duration="200" />
   <frame tileid="606" duration="200" />
   <frame tileid="606" duration="200" />
  </animation>
 </tile>
 <tile id="611">
  <animation>
   <frame tileid="611" duration="200" />
   <frame tileid="612" duration="200" />
   <frame tileid="612" duration="200" />
   <frame tileid="612" duration="200" />
   <frame tileid="612" duration="200" />
   <frame tileid="612" duration="200" />
   <frame tileid="613" duration="200" />
   <frame tileid="611" duration="200" />
  </animation>
 </tile>
 <tile id="614">
  <animation>
   <frame tileid="614" duration="200" />
   <frame tileid="614" duration="200" />
   <frame tileid="615" duration="200" />
   <frame tileid="616" duration="200" />
   <frame tileid="617" duration="200" />
   <frame tileid="618" duration="200" />
   <frame tileid="619" duration="200" />
   <frame tileid="620" duration="200" />
  </animation>
 </tile>
 <tile id="621">
  <animation>
   <frame tileid="621" duration="200" />
   <frame tileid="621" duration="200" />
   <frame tileid="622" duration="200" />
   <frame tileid="623" duration="200" />
   <frame tileid="624" duration="200" />
   <frame tileid="625" duration="200" />
   <frame tileid="626" duration="200" />
   <frame tileid="627" duration="200" />
  </animation>
 </tile>
 <tile id="628">
  <animation>
   <frame tileid="628" duration="200" />
   <frame tileid="629" duration="200" />
   <frame tileid="630" duration="200" />
   <frame tileid="631" duration="200" />
   <frame tileid="632" duration="200" />
   <frame tileid="633" duration="200" />
   <frame tileid="634" duration="200" />
   <frame tileid="635" duration="200" />
  </animation>
 </tile>
 <tile id="636">
  <animation>
   <frame tileid="636" duration="200" />
   <frame tileid="637" duration="200" />
   <frame tileid="638" duration="200" />
   <frame tileid="639" duration="200" />
   <frame tileid="640" duration="200" />
   <frame tileid="641" duration="200" />
   <frame tileid="642" duration="200" />
   <frame tileid="643" duration="200" />
  </animation>
 </tile>
 <tile id="644">
  <animation>
   <frame tileid="644" duration="200" />
   <frame tileid="645" duration="200" />
   <frame tileid="646" duration="200" />
   <frame tileid="647" duration="200" />
   <frame tileid="648" duration="200" />
   <frame tileid="649" duration="200" />
   <frame tileid="650" duration="200" />
   <frame tileid="650" duration="200" />
  </animation>
 </tile>
 <tile id="652">
  <animation>
   <frame tileid="652" duration="200" />
   <frame tileid="653" duration="200" />
   <frame tileid="653" duration="200" />
   <frame tileid="653" duration="200" />
   <frame tileid="652" duration="200" />
   <frame tileid="652" duration="200" />
   <frame tileid="652" duration="200" />
   <frame tileid="652" duration="200" />
  </animation>
 </tile>
 <tile id="654">
  <animation>
   <frame tileid="654" duration="200" />
   <frame tileid="655" duration="200" />
   <frame tileid="655" duration="200" />
   <frame tileid="655" duration="200" />
   <frame tileid="654" duration="200" />
   <frame tileid="654" duration="200" />
   <frame tileid="654" duration="200" />
   <frame tileid="654" duration="200" />
  </animation>
 </tile>
 <tile id="659">
  <animation>
   <frame tileid="659" duration="200" />
   <frame tileid="660" duration="200" />
   <frame tileid="660" duration="200" />
   <frame tileid="660" duration="200" />
   <frame tileid="660" duration="200" />
   <frame tileid="660" duration="200" />
   <frame tileid="661" duration="200" />
   <frame tileid="659" duration="200" />
  </animation>
 </tile>
 <tile id="672">
  <animation>
   <frame tileid="672" duration="200" />
   <frame tileid="673" duration="200" />
   <frame tileid="673" duration="200" />
   <frame tileid="673" duration="200" />
   <frame tileid="673" duration="200" />
   <frame tileid="673" duration="200" />
   <frame tileid="673" duration="200" />
   <frame tileid="674" duration="200" />
  </animation>
 </tile>
 <tile id="675">
  <animation>
   <frame tileid="675" duration="200" />
   <frame tileid="676" duration="200" />
   <frame tileid="677" duration="200" />
   <frame tileid="678" duration="200" />
   <frame tileid="678" duration="200" />
   <frame tileid="678" duration="200" />
   <frame tileid="678" duration="200" />
   <frame tileid="678" duration="200" />
  </animation>
 </tile>
 <tile id="679">
  <animation>
   <frame tileid="679" duration="200" />
   <frame tileid="680" duration="200" />
   <frame tileid="681" duration="200" />
   <frame tileid="681" duration="200" />
   <frame tileid="682" duration="200" />
   <frame tileid="683" duration="200" />
   <frame tileid="684" duration="200" />
   <frame tileid="685" duration="200" />
  </animation>
 </tile>
 <tile id="686">
  <animation>
   <frame tileid="686" duration="200" />
   <frame tileid="687" duration="200" />
   <frame tileid="687" duration="200" />
   <frame tileid="688" duration="200" />
   <frame tileid="689" duration="200" />
   <frame tileid="690" duration="200" />
   <frame tileid="691" duration="200" />
   <frame tileid="692" duration="200" />
  </animation>
 </tile>
 <tile id="693">
  <animation>
   <frame tileid="693" duration="200" />
   <frame tileid="693" duration="200" />
   <frame tileid="693" duration="200" />
   <frame tileid="693" duration="200" />
   <frame tileid="693" duration="200" />
   <frame tileid="694" duration="200" />
   <frame tileid="695" duration="200" />
   <frame tileid="693" duration="200" />
  </animation>
 </tile>
 <tile id="697">
  <animation>
   <frame tileid="697" duration="200" />
   <frame tileid="697" duration="200" />
   <frame tileid="697" duration="200" />
   <frame tileid="698" duration="200" />
   <frame tileid="698" duration="200" />
   <frame tileid="699" duration="200" />
   <frame tileid="697" duration="200" />
   <frame tileid="697" duration="200" />
  </animation>
 </tile>
 <tile id="701">
  <animation>
   <frame tileid="701" duration="200" />
   <frame tileid="702" duration="200" />
   <frame tileid="702" duration="200" />
   <frame tileid="702" duration="200" />
   <frame tileid="702" duration="200" />
   <frame tileid="702" duration="200" />
   <frame tileid="703" duration="200" />
   <frame tileid="701" duration="200" />
  </animation>
 </tile>
</tileset>

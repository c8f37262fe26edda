<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="ferry" tilewidth="16" tileheight="16" tilecount="288" columns="24">
 <image source="ferry.png" width="384" height="192" />
 <tile id="7">
  <animation>
   <frame tileid="7" duration="200" />
   <frame tileid="7" duration="200" />
   <frame tileid="8" duration="200" />
   <frame tileid="9" duration="200" />
   <frame tileid="10" duration="200" />
   <frame tileid="9" duration="200" />
   <frame tileid="8" duration="200" />
   <frame tileid="7" duration="200" />
  </animation>
 </tile>
 <tile id="11">
  <animation>
   <frame tileid="11" duration="200" />
   <frame tileid="12" duration="200" />
   <frame tileid="11" duration="200" />
   <frame tileid="13" duration="200" />
   <frame tileid="14" duration="200" />
   <frame tileid="15" duration="200" />
   <frame tileid="16" duration="200" />
   <frame tileid="17" duration="200" />
  </animation>
 </tile>
 <tile id="18">
  <animation>
   <frame tileid="18" duration="200" />
   <frame tileid="19" duration="200" />
   <frame tileid="20" duration="200" />
   <frame tileid="21" duration="200" />
   <frame tileid="22" duration="200" />
   <frame tileid="23" duration="200" />
   <frame tileid="23" duration="200" />
   <frame tileid="24" duration="200" />
  </animation>
 </tile>
 <tile id="25">
  <animation>
   <frame tileid="25" duration="200" />
   <frame tileid="26" duration="200" />
   <frame tileid="27" duration="200" />
   <frame tileid="28" duration="200" />
   <frame tileid="29" duration="200" />
   <frame tileid="30" duration="200" />
   <frame tileid="31" duration="200" />
   <frame tileid="32" duration="200" />
  </animation>
 </tile>
 <tile id="33">
  <animation>
   <frame tileid="33" duration="200" />
   <frame tileid="34" duration="200" />
   <frame tileid="35" duration="200" />
   <frame tileid="36" duration="200" />
   <frame tileid="35" duration="200" />
   <frame tileid="34" duration="200" />
   <frame tileid="33" duration="200" />
   <frame tileid="37" duration="200" />
  </animation>
 </tile>
 <tile id="42">
  <animation>
   <frame tileid="42" duration="200" />
   <frame tileid="43" duration="200" />
   <frame tileid="44" duration="200" />
   <frame tileid="45" duration="200" />
   <frame tileid="46" duration="200" />
   <frame tileid="47" duration="200" />
   <frame tileid="48" duration="200" />
   <frame tileid="49" duration="200" />
  </animation>
 </tile>
 <tile id="50">
  <animation>
   <frame tileid="50" duration="200" />
   <frame tileid="51" duration="200" />
   <frame tileid="52" duration="200" />
   <frame tileid="53" duration="200" />
   <frame tileid="54" duration="200" />
   <frame tileid="55" duration="200" />
   <frame tileid="56" duration="200" />
   <frame tileid="57" duration="200" />
  </animation>
 </tile>
 <tile id="58">
  <animation>
   <frame tileid="58" duration="200" />
   <frame tileid="59" duration="200" />
   <frame tileid="60" duration="200" />
   <frame tileid="61" duration="200" />
   <frame tileid="62" duration="200" />
   <frame tileid="63" duration="200" />
   <frame tileid="64" duration="200" />
   <frame tileid="65" duration="200" />
  </animation>
 </tile>
 <tile id="66">
  <animation>
   <frame tileid="66" duration="200" />
   <frame tileid="67" duration="200" />
   <frame tileid="68" duration="200" />
   <frame tileid="69" duration="200" />
   <frame tileid="70" duration="200" />
   <frame tileid="71" duration="200" />
   <frame tileid="72" duration="200" />
   <frame tileid="73" duration="200" />
  </animation>
 </tile>
 <tile id="74">
  <animation>
   <frame tileid="74" duration="200" />
   <frame tileid="75" duration="200" />
   <frame tileid="76" duration="200" />
   <frame tileid="77" duration="200" />
   <frame tileid="78" duration="200" />
   <frame tileid="79" duration="200" />
   <frame tileid="80" duration="200" />
   <frame tileid="81" duration="200" />
  </animation>
 </tile>
 <tile id="82">
  <animation>
   <frame tileid="82" duration="200" />
   <frame tileid="83" duration="200" />
   <frame tileid="84" duration="200" />
   <frame tileid="85" duration="200" />
   <frame tileid="84" duration="200" />
   <frame tileid="83" duration="200" />
   <frame tileid="82" duration="200" />
   <frame tileid="86" duration="200" />
  </animation>
 </tile>
 <tile id="90">
  <animation>
   <frame tileid="90" duration="200" />
   <frame tileid="91" duration="200" />
   <frame tileid="92" duration="200" />
   <frame tileid="91" duration="200" />
   <frame tileid="90" duration="200" />
   <frame tileid="93" duration="200" />
   <frame tileid="94" duration="200" />
   <frame tileid="93" duration="200" />
  </animation>
 </tile>
 <tile id="95">
  <animation>
   <frame tileid="95" duration="200" />
   <frame tileid="96" duration="200" />
   <frame tileid="97" duration="200" />
   <frame tileid="98" duration="200" />
   <frame tileid="99" duration="200" />
   <frame tileid="100" duration="200" />
   <frame tileid="101" duration="200" />
   <frame tileid="102" duration="200" />
  </animation>
 </tile>
 <tile id="103">
  <animation>
   <frame tileid="103" duration="200" />
   <frame tileid="104" duration="200" />
   <frame tileid="105" duration="200" />
   <frame tileid="106" duration="200" />
   <frame tileid="107" duration="200" />
   <frame tileid="108" duration="200" />
   <frame tileid="109" duration="200" />
   <frame tileid="110" duration="200" />
  </animation>
 </tile>
 <tile id="111">
  <animation>
   <frame tileid="111" duration="200" />
   <frame tileid="112" duration="200" />
   <frame tileid="113" duration="200" />
   <frame tileid="114" duration="200" />
   <frame tileid="115" duration="200" />
   <frame tileid="116" duration="200" />
   <frame tileid="117" duration="200" />
   <frame tileid="118" duration="200" />
  </animation>
 </tile>
 <tile id="119">
  <animation>
   <frame tileid="119" duration="200" />
   <frame tileid="120" duration="200" />
   <frame tileid="121" duration="200" />
   <frame tileid="122" duration="200" />
   <frame tileid="123" duration="200" />
   <frame tileid="124" duration="200" />
   <frame tileid="125" duration="200" />
   <frame tileid="126" duration="200" />
  </animation>
 </tile>
 <tile id="127">
  <animation>
   <frame tileid="127" duration="200" />
   <frame tileid="128" duration="200" />
   <frame tileid="129" duration="200" />
   <frame tileid="129" duration="200" />
   <frame tileid="129" duration="200" />
   <frame tileid="128" duration="200" />
   <frame tileid="127" duration="200" />
   <frame tileid="130" duration="200" />
  </animation>
 </tile>
 <tile id="133">
  <animation>
   <frame tileid="133" duration="200" />
   <frame tileid="134" duration="200" />
   <frame tileid="135" duration="200" />
   <frame tileid="134" duration="200" />
   <frame tileid="133" duration="200" />
   <frame tileid="136" duration="200" />
   <frame tileid="137" duration="200" />
   <frame tileid="136" duration="200" />
  </animation>
 </tile>
 <tile id="138">
  <animation>
   <frame tileid="138" duration="200" />
   <frame tileid="139" duration="200" />
   <frame tileid="140" duration="200" />
   <frame tileid="141" duration="200" />
   <frame tileid="142" duration="200" />
   <frame tileid="143" duration="200" />
   <frame tileid="138" duration="200" />
   <frame tileid="144" duration="200" />
  </animation>
 </tile>
 <tile id="145">
  <animation>
   <frame tileid="145" duration="200" />
   <frame tileid="145" duration="200" />
   <frame tileid="146" duration="200" />
   <frame tileid="147" duration="200" />
   <frame tileid="148" duration="200" />
   <frame tileid="149" duration="200" />
   <frame tileid="145" duration="200" />
   <frame tileid="145" duration="200" />
  </animation>
 </tile>
 <tile id="150">
  <animation>
   <frame tileid="150" duration="200" />
   <frame tileid="151" duration="200" />
   <frame tileid="151" duration="200" />
   <frame tileid="152" duration="200" />
   <frame tileid="153" duration="200" />
   <frame tileid="154" duration="200" />
   <frame tileid="155" duration="200" />
   <frame tileid="156" duration="200" />
  </animation>
 </tile>
 <tile id="157">
  <animation>
   <frame tileid="157" duration="200" />
   <frame tileid="157" duration="200" />
   <frame tileid="157" duration="200" />
   <frame tileid="157" duration="200" />
   <frame tileid="157" duration="200" />
   <frame tileid="157" duration="200" />
   <frame tileid="157" duration="200" />
   <frame tileid="158" duration="200" />
  </animation>
 </tile>
 <tile id="202">
  <animation>
   <frame tileid="202" duration="200" />
   <frame tileid="202" duration="200" />
   <frame tileid="202" duration="200" />
   <frame tileid="202" duration="200" />
   <frame tileid="203" duration="200" />
   <frame tileid="203" duration="200" />
   <frame tileid="203" duration="200" />
   <frame tileid="203" duration="200" />
  </animation>
 </tile>
 <tile id="204">
  <animation>
   <frame tileid="204" duration="200" />
   <frame tileid="204" duration="200" />
   <frame tileid="204" duration="200" />
   <frame tileid="204" duration="200" />
   <frame tileid="205" duration="200" />
   <frame tileid="205" duration="200" />
   <frame tileid="205" duration="200" />
   <frame tileid="205" duration="200" />
  </animation>
 </tile>
 <tile id="206">
  <animation>
   <frame tileid="206" duration="200" />
   <frame tileid="206" duration="200" />
   <frame tileid="206" duration="200" />
   <frame tileid="207" duration="200" />
   <frame tileid="208" duration="200" />
   <frame tileid="209" duration="200" />
   <frame tileid="210" duration="200" />
   <frame tileid="206" duration="200" />
  </animation>
 </tile>
 <tile id="211">
  <animation>
   <frame tileid="211" duration="200" />
   <frame tileid="212" duration="200" />
   <frame tileid="213" duration="200" />
   <frame tileid="214" duration="200" />
   <frame tileid="215" duration="200" />
   <frame tileid="216" duration="200" />
   <frame tileid="217" duration="200" />
   <frame tileid="218" duration="200" />
  </animation>
 </tile>
 <tile id="219">
  <animation>
   <frame tileid="219" duration="200" />
   <frame tileid="220" duration="200" />
   <frame tileid="221" duration="200" />
   <frame tileid="222" duration="200" />
   <frame tileid="219" duration="200" />
   <frame tileid="219" duration="200" />
   <frame tileid="219" duration="200" />
   <frame tileid="219" duration="200" />
  </animation>
 </tile>
 <tile id="223">
  <animation>
   <frame tileid="223" duration="200" />
   <frame tileid="223" duration="200" />
   <frame tileid="224" duration="200" />
   <frame tileid="225" duration="200" />
   <frame tileid="226" duration="200" />
   <frame tileid="227" duration="200" />
   <frame tileid="228" duration="200" />
   <frame tileid="223" duration="200" />
  </animation>
 </tile>
 <tile id="229">
  <animation>
   <frame tileid="229" duration="200" />
   <frame tileid="229" duration="200" />
   <frame tileid="229" duration="200" />
   <frame tileid="229" duration="200" />
   <frame tileid="229" duration="200" />
   <frame tileid="229" duration="200" />
   <frame tileid="230" duration="200" />
   <frame tileid="229" duration="200" />
  </animation>
 </tile>
 <tile id="231">
  <animation>
   <frame tileid="231" duration="200" />
   <frame tileid="231" duration="200" />
   <frame tileid="231" duration="200" />
   <frame tileid="231" duration="200" />
   <frame tileid="231" duration="200" />
   <frame tileid="231" duration="200" />
   <frame tileid="232" duration="200" />
   <frame tileid="233" duration="200" />
  </animation>
 </tile>
 <tile id="234">
  <animation>
   <frame tileid="234" duration="200" />
   <frame tileid="234" duration="200" />
   <frame tileid="234" duration="200" />
   <frame tileid="234" duration="200" />
   <frame tileid="234" duration="200" />
   <frame tileid="234" duration="200" />
   <frame tileid="234" duration="200" />
   <frame tileid="235" duration="200" />
  </animation>
 </tile>
 <tile id="236">
  <animation>
   <frame tileid="236" duration="200" />
   <frame tileid="237" duration="200" />
   <frame tileid="238" duration="200" />
   <frame tileid="239" duration="200" />
   <frame tileid="240" duration="200" />
   <frame tileid="241" duration="200" />
   <frame tileid="241" duration="200" />
   <frame tileid="242" duration="200" />
  </animation>
 </tile>
 <tile id="243">
  <animation>
   <frame tileid="243" duration="200" />
   <frame tileid="244" duration="200" />
   <frame tileid="245" duration="200" />
   <frame tileid="246" duration="200" />
   <frame tileid="247" duration="200" />
   <frame tileid="248" duration="200" />
   <frame tileid="249" duration="200" />
   <frame tileid="250" duration="200" />
  </animation>
 </tile>
 <tile id="251">
  <animation>
   <frame tileid="251" duration="200" />
   <frame tileid="252" duration="200" />
   <frame tileid="252" duration="200" />
   <frame tileid="252" duration="200" />
   <frame tileid="253" duration="200" />
   <frame tileid="254" duration="200" />
   <frame tileid="255" duration="200" />
   <frame tileid="256" duration="200" />
  </animation>
 </tile>
 <tile id="257">
  <animation>
   <frame tileid="257" duration="200" />
   <frame tileid="258" duration="200" />
   <frame tileid="259" duration="200" />
   <frame tileid="260" duration="200" />
   <frame tileid="261" duration="200" />
   <frame tileid="262" duration="200" />
   <frame tileid="262" duration="200" />
   <frame tileid="263" duration="200" />
  </animation>
 </tile>
 <tile id="264">
  <animation>
   <frame tileid="264" duration="200" />
   <frame tileid="265" duration="200" />
   <frame tileid="266" duration="200" />
   <frame tileid="267" duration="200" />
   <frame tileid="268" duration="200" />
   <frame tileid="269" duration="200" />
   <frame tileid="270" duration="200" />
   <frame tileid="271" duration="200" />
  </animation>
 </tile>
 <tile id="272">
  <animation>
   <frame tileid="272" duration="200" />
   <frame tileid="272" duration="200" />
   <frame tileid="272" duration="200" />
   <frame tileid="272" duration="200" />
   <frame tileid="272" duration="200" />
   <frame tileid="273" duration="200" />
   <frame tileid="272" duration="200" />
   <frame tileid="272" duration="200" />
  </animation>
 </tile>
 <tile id="274">
  <animation>
   <frame tileid="274" duration="200" />
   <frame tileid="274" duration="200" />
   <frame tileid="274" duration="200" />
   <frame tileid="275" duration="200" />
   <frame tileid="276" duration="200" />
   <frame tileid="277" duration="200" />
   <frame tileid="278" duration="200" />
   <frame tileid="274" duration="200" />
  </animation>
 </tile>
 <tile id="279">
  <animation>
   <frame tileid="279" duration="200" />
   <frame tileid="279" duration="200" />
   <frame tileid="279" duration="200" />
   <frame tileid="279" duration="200" />
   <frame tileid="279" duration="200" />
   <frame tileid="279" duration="200" />
   <frame tileid="279" duration="200" />
   <frame tileid="280" duration="200" />
  </animation>
 </tile>
 <tile id="281">
  <animation>
   <frame tileid="281" duration="200" />
   <frame tileid="282" duration="200" />
   <frame tileid="283" duration="200" />
   <frame tileid="284" duration="200" />
   <frame tileid="281" duration="200" />
   <frame tileid="281" duration="200" />
   <frame tileid="281" duration="200" />
   <frame tileid="281" duration="200" />
  </animation>
 </tile>
 <tile id="285">
  <animation>
   <frame tileid="285" duration="200" />
   <frame tileid="286" duration="200" />
   <frame tileid="286" duration="200" />
   <frame tileid="286" duration="200" />
   <frame tileid="286" duration="200" />
   <frame tileid="286" duration="200" />
   <frame tileid="286" duration="200" />
   <frame tileid="287" duration="200" />
  </animation>
 </tile>
</tileset>

<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="winding_drum" tilewidth="16" tileheight="16" tilecount="432" columns="24">
 <image source="winding_drum.png" width="384" height="288" />
 <tile id="0">
  <animation>
   <frame tileid="0" duration="160" />
   <frame tileid="1" duration="160" />
   <frame tileid="2" duration="160" />
   <frame tileid="0" duration="160" />
   <frame tileid="1" duration="160" />
   <frame tileid="2" duration="160" />
   <frame tileid="0" duration="160" />
   <frame tileid="1" duration="160" />
   <frame tileid="2" duration="160" />
   <frame tileid="0" duration="160" />
   <frame tileid="1" duration="160" />
   <frame tileid="2" duration="160" />
  </animation>
 </tile>
 <tile id="3">
  <animation>
   <frame tileid="3" duration="160" />
   <frame tileid="4" duration="160" />
   <frame tileid="5" duration="160" />
   <frame tileid="3" duration="160" />
   <frame tileid="4" duration="160" />
   <frame tileid="5" duration="160" />
   <frame tileid="3" duration="160" />
   <frame tileid="4" duration="160" />
   <frame tileid="5" duration="160" />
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
   <frame tileid="6" duration="160" />
   <frame tileid="7" duration="160" />
   <frame tileid="8" duration="160" />
   <frame tileid="6" duration="160" />
   <frame tileid="7" duration="160" />
   <frame tileid="8" duration="160" />
   <frame tileid="6" duration="160" />
   <frame tileid="7" duration="160" />
   <frame tileid="8" duration="160" />
  </animation>
 </tile>
 <tile id="9">
  <animation>
   <frame tileid="9" duration="160" />
   <frame tileid="10" duration="160" />
   <frame tileid="11" duration="160" />
   <frame tileid="9" duration="160" />
   <frame tileid="10" duration="160" />
   <frame tileid="11" duration="160" />
   <frame tileid="9" duration="160" />
   <frame tileid="10" duration="160" />
   <frame tileid="11" duration="160" />
   <frame tileid="9" duration="160" />
   <frame tileid="10" duration="160" />
   <frame tileid="11" duration="160" />
  </animation>
 </tile>
 <tile id="13">
  <animation>
   <frame tileid="13" duration="160" />
   <frame tileid="14" duration="160" />
   <frame tileid="15" duration="160" />
   <frame tileid="13" duration="160" />
   <frame tileid="14" duration="160" />
   <frame tileid="15" duration="160" />
   <frame tileid="13" duration="160" />
   <frame tileid="14" duration="160" />
   <frame tileid="15" duration="160" />
   <frame tileid="13" duration="160" />
   <frame tileid="14" duration="160" />
   <frame tileid="15" duration="160" />
  </animation>
 </tile>
 <tile id="16">
  <animation>
   <frame tileid="16" duration="160" />
   <frame tileid="17" duration="160" />
   <frame tileid="18" duration="160" />
   <frame tileid="19" duration="160" />
   <frame tileid="17" duration="160" />
   <frame tileid="18" duration="160" />
   <frame tileid="19" duration="160" />
   <frame tileid="17" duration="160" />
   <frame tileid="18" duration="160" />
   <frame tileid="19" duration="160" />
   <frame tileid="20" duration="160" />
   <frame tileid="21" duration="160" />
  </animation>
 </tile>
 <tile id="22">
  <animation>
   <frame tileid="22" duration="160" />
   <frame tileid="23" duration="160" />
   <frame tileid="24" duration="160" />
   <frame tileid="25" duration="160" />
   <frame tileid="26" duration="160" />
   <frame tileid="27" duration="160" />
   <frame tileid="28" duration="160" />
   <frame tileid="29" duration="160" />
   <frame tileid="30" duration="160" />
   <frame tileid="31" duration="160" />
   <frame tileid="32" duration="160" />
   <frame tileid="33" duration="160" />
  </animation>
 </tile>
 <tile id="34">
  <animation>
   <frame tileid="34" duration="160" />
   <frame tileid="35" duration="160" />
   <frame tileid="36" duration="160" />
   <frame tileid="37" duration="160" />
   <frame tileid="38" duration="160" />
   <frame tileid="39" duration="160" />
   <frame tileid="40" duration="160" />
   <frame tileid="41" duration="160" />
   <frame tileid="42" duration="160" />
   <frame tileid="43" duration="160" />
   <frame tileid="44" duration="160" />
   <frame tileid="37" duration="160" />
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
   <frame tileid="51" duration="160" />
   <frame tileid="52" duration="160" />
   <frame tileid="53" duration="160" />
   <frame tileid="54" duration="160" />
   <frame tileid="55" duration="160" />
   <frame tileid="56" duration="160" />
  </animation>
 </tile>
 <tile id="57">
  <animation>
   <frame tileid="57" duration="160" />
   <frame tileid="58" duration="160" />
   <frame tileid="59" duration="160" />
   <frame tileid="57" duration="160" />
   <frame tileid="58" duration="160" />
   <frame tileid="59" duration="160" />
   <frame tileid="57" duration="160" />
   <frame tileid="58" duration="160" />
   <frame tileid="59" duration="160" />
   <frame tileid="57" duration="160" />
   <frame tileid="58" duration="160" />
   <frame tileid="59" duration="160" />
  </animation>
 </tile>
 <tile id="60">
  <animation>
   <frame tileid="60" duration="160" />
   <frame tileid="61" duration="160" />
   <frame tileid="62" duration="160" />
   <frame tileid="60" duration="160" />
   <frame tileid="61" duration="160" />
   <frame tileid="62" duration="160" />
   <frame tileid="60" duration="160" />
   <frame tileid="61" duration="160" />
   <frame tileid="62" duration="160" />
   <frame tileid="60" duration="160" />
   <frame tileid="61" duration="160" />
   <frame tileid="62" duration="160" />
  </animation>
 </tile>
 <tile id="63">
  <animation>
   <frame tileid="63" duration="160" />
   <frame tileid="64" duration="160" />
   <frame tileid="65" duration="160" />
   <frame tileid="66" duration="160" />
   <frame tileid="67" duration="160" />
   <frame tileid="68" duration="160" />
   <frame tileid="69" duration="160" />
   <frame tileid="70" duration="160" />
   <frame tileid="71" duration="160" />
   <frame tileid="72" duration="160" />
   <frame tileid="73" duration="160" />
   <frame tileid="74" duration="160" />
  </animation>
 </tile>
 <tile id="75">
  <animation>
   <frame tileid="75" duration="160" />
   <frame tileid="76" duration="160" />
   <frame tileid="77" duration="160" />
   <frame tileid="78" duration="160" />
   <frame tileid="75" duration="160" />
   <frame tileid="76" duration="160" />
   <frame tileid="77" duration="160" />
   <frame tileid="78" duration="160" />
   <frame tileid="75" duration="160" />
   <frame tileid="76" duration="160" />
   <frame tileid="77" duration="160" />
   <frame tileid="78" duration="160" />
  </animation>
 </tile>
 <tile id="79">
  <animation>
   <frame tileid="79" duration="160" />
   <frame tileid="80" duration="160" />
   <frame tileid="81" duration="160" />
   <frame tileid="82" duration="160" />
   <frame tileid="79" duration="160" />
   <frame tileid="80" duration="160" />
   <frame tileid="81" duration="160" />
   <frame tileid="82" duration="160" />
   <frame tileid="79" duration="160" />
   <frame tileid="80" duration="160" />
   <frame tileid="81" duration="160" />
   <frame tileid="82" duration="160" />
  </animation>
 </tile>
 <tile id="83">
  <animation>
   <frame tileid="83" duration="160" />
   <frame tileid="84" duration="160" />
   <frame tileid="85" duration="160" />
   <frame tileid="86" duration="160" />
   <frame tileid="87" duration="160" />
   <frame tileid="88" duration="160" />
   <frame tileid="89" duration="160" />
   <frame tileid="90" duration="160" />
   <frame tileid="83" duration="160" />
   <frame tileid="91" duration="160" />
   <frame tileid="89" duration="160" />
   <frame tileid="90" duration="160" />
  </animation>
 </tile>
 <tile id="92">
  <animation>
   <frame tileid="92" duration="160" />
   <frame tileid="93" duration="160" />
   <frame tileid="94" duration="160" />
   <frame tileid="95" duration="160" />
   <frame tileid="96" duration="160" />
   <frame tileid="97" duration="160" />
   <frame tileid="98" duration="160" />
   <frame tileid="99" duration="160" />
   <frame tileid="100" duration="160" />
   <frame tileid="101" duration="160" />
   <frame tileid="93" duration="160" />
   <frame tileid="102" duration="160" />
  </animation>
 </tile>
 <tile id="103">
  <animation>
   <frame tileid="103" duration="160" />
   <frame tileid="104" duration="160" />
   <frame tileid="105" duration="160" />
   <frame tileid="103" duration="160" />
   <frame tileid="104" duration="160" />
   <frame tileid="105" duration="160" />
   <frame tileid="103" duration="160" />
   <frame tileid="104" duration="160" />
   <frame tileid="105" duration="160" />
   <frame tileid="103" duration="160" />
   <frame tileid="104" duration="160" />
   <frame tileid="105" duration="160" />
  </animation>
 </tile>
 <tile id="106">
  <animation>
   <frame tileid="106" duration="160" />
   <frame tileid="107" duration="160" />
   <frame tileid="108" duration="160" />
   <frame tileid="109" duration="160" />
   <frame tileid="110" duration="160" />
   <frame tileid="111" duration="160" />
   <frame tileid="112" duration="160" />
   <frame tileid="110" duration="160" />
   <frame tileid="111" duration="160" />
   <frame tileid="112" duration="160" />
   <frame tileid="113" duration="160" />
   <frame tileid="114" duration="160" />
  </animation>
 </tile>
 <tile id="115">
  <animation>
   <frame tileid="115" duration="160" />
   <frame tileid="116" duration="160" />
   <frame tileid="117" duration="160" />
   <frame tileid="118" duration="160" />
   <frame tileid="119" duration="160" />
   <frame tileid="120" duration="160" />
   <frame tileid="121" duration="160" />
   <frame tileid="122" duration="160" />
   <frame tileid="123" duration="160" />
   <frame tileid="120" duration="160" />
   <frame tileid="124" duration="160" />
   <frame tileid="125" duration="160" />
  </animation>
 </tile>
 <tile id="126">
  <animation>
   <frame tileid="126" duration="160" />
   <frame tileid="127" duration="160" />
   <frame tileid="128" duration="160" />
   <frame tileid="129" duration="160" />
   <frame tileid="130" duration="160" />
   <frame tileid="131" duration="160" />
   <frame tileid="132" duration="160" />
   <frame tileid="133" duration="160" />
   <frame tileid="134" duration="160" />
   <frame tileid="135" duration="160" />
   <frame tileid="136" duration="160" />
   <frame tileid="137" duration="160" />
  </animation>
 </tile>
 <tile id="138">
  <animation>
   <frame tileid="138" duration="160" />
   <frame tileid="139" duration="160" />
   <frame tileid="140" duration="160" />
   <frame tileid="141" duration="160" />
   <frame tileid="142" duration="160" />
   <frame tileid="143" duration="160" />
   <frame tileid="144" duration="160" />
   <frame tileid="145" duration="160" />
   <frame tileid="146" duration="160" />
   <frame tileid="147" duration="160" />
   <frame tileid="148" duration="160" />
   <frame tileid="149" duration="160" />
  </animation>
 </tile>
 <tile id="150">
  <animation>
   <frame tileid="150" duration="160" />
   <frame tileid="151" duration="160" />
   <frame tileid="152" duration="160" />
   <frame tileid="153" duration="160" />
   <frame tileid="150" duration="160" />
   <frame tileid="151" duration="160" />
   <frame tileid="152" duration="160" />
   <frame tileid="153" duration="160" />
   <frame tileid="150" duration="160" />
   <frame tileid="151" duration="160" />
   <frame tileid="152" duration="160" />
   <frame tileid="153" duration="160" />
  </animation>
 </tile>
 <tile id="154">
  <animation>
   <frame tileid="154" duration="160" />
   <frame tileid="155" duration="160" />
   <frame tileid="156" duration="160" />
   <frame tileid="157" duration="160" />
   <frame tileid="158" duration="160" />
   <frame tileid="159" duration="160" />
   <frame tileid="160" duration="160" />
   <frame tileid="157" duration="160" />
   <frame tileid="161" duration="160" />
   <frame tileid="162" duration="160" />
   <frame tileid="163" duration="160" />
   <frame tileid="164" duration="160" />
  </animation>
 </tile>
 <tile id="165">
  <animation>
   <frame tileid="165" duration="160" />
   <frame tileid="166" duration="160" />
   <frame tileid="167" duration="160" />
   <frame tileid="165" duration="160" />
   <frame tileid="166" duration="160" />
   <frame tileid="167" duration="160" />
   <frame tileid="165" duration="160" />
   <frame tileid="166" duration="160" />
   <frame tileid="167" duration="160" />
   <frame tileid="165" duration="160" />
   <frame tileid="166" duration="160" />
   <frame tileid="167" duration="160" />
  </animation>
 </tile>
 <tile id="168">
  <animation>
   <frame tileid="168" duration="160" />
   <frame tileid="169" duration="160" />
   <frame tileid="170" duration="160" />
   <frame tileid="168" duration="160" />
   <frame tileid="169" duration="160" />
   <frame tileid="170" duration="160" />
   <frame tileid="168" duration="160" />
   <frame tileid="169" duration="160" />
   <frame tileid="170" duration="160" />
   <frame tileid="171" duration="160" />
   <frame tileid="172" duration="160" />
   <frame tileid="173" duration="160" />
  </animation>
 </tile>
 <tile id="174">
  <animation>
   <frame tileid="174" duration="160" />
   <frame tileid="175" duration="160" />
   <frame tileid="176" duration="160" />
   <frame tileid="177" duration="160" />
   <frame tileid="174" duration="160" />
   <frame tileid="178" duration="160" />
   <frame tileid="179" duration="160" />
   <frame tileid="180" duration="160" />
   <frame tileid="181" duration="160" />
   <frame tileid="182" duration="160" />
   <frame tileid="183" duration="160" />
   <frame tileid="184" duration="160" />
  </animation>
 </tile>
 <tile id="185">
  <animation>
   <frame tileid="185" duration="160" />
   <frame tileid="186" duration="160" />
   <frame tileid="187" duration="160" />
   <frame tileid="188" duration="160" />
   <frame tileid="189" duration="160" />
   <frame tileid="190" duration="160" />
   <frame tileid="191" duration="160" />
   <frame tileid="192" duration="160" />
   <frame tileid="185" duration="160" />
   <frame tileid="193" duration="160" />
   <frame tileid="191" duration="160" />
   <frame tileid="192" duration="160" />
  </animation>
 </tile>
 <tile id="194">
  <animation>
   <frame tileid="194" duration="160" />
   <frame tileid="195" duration="160" />
   <frame tileid="196" duration="160" />
   <frame tileid="197" duration="160" />
   <frame tileid="198" duration="160" />
   <frame tileid="199" duration="160" />
   <frame tileid="200" duration="160" />
   <frame tileid="201" duration="160" />
   <frame tileid="202" duration="160" />
   <frame tileid="203" duration="160" />
   <frame tileid="204" duration="160" />
   <frame tileid="205" duration="160" />
  </animation>
 </tile>
 <tile id="206">
  <animation>
   <frame tileid="206" duration="160" />
   <frame tileid="207" duration="160" />
   <frame tileid="208" duration="160" />
   <frame tileid="209" duration="160" />
   <frame tileid="206" duration="160" />
   <frame tileid="207" duration="160" />
   <frame tileid="208" duration="160" />
   <frame tileid="209" duration="160" />
   <frame tileid="206" duration="160" />
   <frame tileid="207" duration="160" />
   <frame tileid="208" duration="160" />
   <frame tileid="209" duration="160" />
  </animation>
 </tile>
 <tile id="210">
  <animation>
   <frame tileid="210" duration="160" />
   <frame tileid="211" duration="160" />
   <frame tileid="212" duration="160" />
   <frame tileid="213" duration="160" />
   <frame tileid="214" duration="160" />
   <frame tileid="215" duration="160" />
   <frame tileid="216" duration="160" />
   <frame tileid="217" duration="160" />
   <frame tileid="218" duration="160" />
   <frame tileid="219" duration="160" />
   <frame tileid="220" duration="160" />
   <frame tileid="221" duration="160" />
  </animation>
 </tile>
 <tile id="222">
  <animation>
   <frame tileid="222" duration="160" />
   <frame tileid="223" duration="160" />
   <frame tileid="224" duration="160" />
   <frame tileid="222" duration="160" />
   <frame tileid="223" duration="160" />
   <frame tileid="224" duration="160" />
   <frame tileid="222" duration="160" />
   <frame tileid="223" duration="160" />
   <frame tileid="224" duration="160" />
   <frame tileid="222" duration="160" />
   <frame tileid="223" duration="160" />
   <frame tileid="224" duration="160" />
  </animation>
 </tile>
 <tile id="225">
  <animation>
   <frame tileid="225" duration="160" />
   <frame tileid="226" duration="160" />
   <frame tileid="227" duration="160" />
   <frame tileid="225" duration="160" />
   <frame tileid="226" duration="160" />
   <frame tileid="227" duration="160" />
   <frame tileid="225" duration="160" />
   <frame tileid="226" duration="160" />
   <frame tileid="227" duration="160" />
   <frame tileid="225" duration="160" />
   <frame tileid="226" duration="160" />
   <frame tileid="227" duration="160" />
  </animation>
 </tile>
 <tile id="228">
  <animation>
   <frame tileid="228" duration="160" />
   <frame tileid="229" duration="160" />
   <frame tileid="230" duration="160" />
   <frame tileid="231" duration="160" />
   <frame tileid="232" duration="160" />
   <frame tileid="233" duration="160" />
   <frame tileid="234" duration="160" />
   <frame tileid="235" duration="160" />
   <frame tileid="236" duration="160" />
   <frame tileid="237" duration="160" />
   <frame tileid="238" duration="160" />
   <frame tileid="239" duration="160" />
  </animation>
 </tile>
 <tile id="240">
  <animation>
   <frame tileid="240" duration="160" />
   <frame tileid="241" duration="160" />
   <frame tileid="242" duration="160" />
   <frame tileid="243" duration="160" />
   <frame tileid="244" duration="160" />
   <frame tileid="245" duration="160" />
   <frame tileid="242" duration="160" />
   <frame tileid="246" duration="160" />
   <frame tileid="247" duration="160" />
   <frame tileid="248" duration="160" />
   <frame tileid="249" duration="160" />
   <frame tileid="250" duration="160" />
  </animation>
 </tile>
 <tile id="251">
  <animation>
   <frame tileid="251" duration="160" />
   <frame tileid="252" duration="160" />
   <frame tileid="253" duration="160" />
   <frame tileid="254" duration="160" />
   <frame tileid="255" duration="160" />
   <frame tileid="256" duration="160" />
   <frame tileid="257" duration="160" />
   <frame tileid="258" duration="160" />
   <frame tileid="259" duration="160" />
   <frame tileid="252" duration="160" />
   <frame tileid="260" duration="160" />
   <frame tileid="261" duration="160" />
  </animation>
 </tile>
 <tile id="262">
  <animation>
   <frame tileid="262" duration="160" />
   <frame tileid="263" duration="160" />
   <frame tileid="264" duration="160" />
   <frame tileid="265" duration="160" />
   <frame tileid="266" duration="160" />
   <frame tileid="267" duration="160" />
   <frame tileid="268" duration="160" />
   <frame tileid="269" duration="160" />
   <frame tileid="270" duration="160" />
   <frame tileid="271" duration="160" />
   <frame tileid="272" duration="160" />
   <frame tileid="273" duration="160" />
  </animation>
 </tile>
 <tile id="274">
  <animation>
   <frame tileid="274" duration="160" />
   <frame tileid="275" duration="160" />
   <frame tileid="276" duration="160" />
   <frame tileid="274" duration="160" />
   <frame tileid="275" duration="160" />
   <frame tileid="276" duration="160" />
   <frame tileid="277" duration="160" />
   <frame tileid="278" duration="160" />
   <frame tileid="279" duration="160" />
   <frame tileid="274" duration="160" />
   <frame tileid="275" duration="160" />
   <frame tileid="276" duration="160" />
  </animation>
 </tile>
 <tile id="280">
  <animation>
   <frame tileid="280" duration="160" />
   <frame tileid="281" duration="160" />
   <frame tileid="282" duration="160" />
   <frame tileid="280" duration="160" />
   <frame tileid="281" duration="160" />
   <frame tileid="282" duration="160" />
   <frame tileid="280" duration="160" />
   <frame tileid="281" duration="160" />
   <frame tileid="282" duration="160" />
   <frame tileid="280" duration="160" />
   <frame tileid="281" duration="160" />
   <frame tileid="282" duration="160" />
  </animation>
 </tile>
 <tile id="283">
  <animation>
   <frame tileid="283" duration="160" />
   <frame tileid="284" duration="160" />
   <frame tileid="285" duration="160" />
   <frame tileid="283" duration="160" />
   <frame tileid="284" duration="160" />
   <frame tileid="285" duration="160" />
   <frame tileid="283" duration="160" />
   <frame tileid="284" duration="160" />
   <frame tileid="285" duration="160" />
   <frame tileid="283" duration="160" />
   <frame tileid="284" duration="160" />
   <frame tileid="285" duration="160" />
  </animation>
 </tile>
 <tile id="286">
  <animation>
   <frame tileid="286" duration="160" />
   <frame tileid="287" duration="160" />
   <frame tileid="288" duration="160" />
   <frame tileid="286" duration="160" />
   <frame tileid="287" duration="160" />
   <frame tileid="288" duration="160" />
   <frame tileid="286" duration="160" />
   <frame tileid="289" duration="160" />
   <frame tileid="290" duration="160" />
   <frame tileid="291" duration="160" />
   <frame tileid="287" duration="160" />
   <frame tileid="288" duration="160" />
  </animation>
 </tile>
 <tile id="292">
  <animation>
   <frame tileid="292" duration="160" />
   <frame tileid="293" duration="160" />
   <frame tileid="294" duration="160" />
   <frame tileid="295" duration="160" />
   <frame tileid="296" duration="160" />
   <frame tileid="297" duration="160" />
   <frame tileid="298" duration="160" />
   <frame tileid="299" duration="160" />
   <frame tileid="300" duration="160" />
   <frame tileid="292" duration="160" />
   <frame tileid="293" duration="160" />
   <frame tileid="294" duration="160" />
  </animation>
 </tile>
 <tile id="301">
  <animation>
   <frame tileid="301" duration="160" />
   <frame tileid="302" duration="160" />
   <frame tileid="303" duration="160" />
   <frame tileid="304" duration="160" />
   <frame tileid="305" duration="160" />
   <frame tileid="306" duration="160" />
   <frame tileid="301" duration="160" />
   <frame tileid="302" duration="160" />
   <frame tileid="303" duration="160" />
   <frame tileid="304" duration="160" />
   <frame tileid="305" duration="160" />
   <frame tileid="306" duration="160" />
  </animation>
 </tile>
 <tile id="307">
  <animation>
   <frame tileid="307" duration="160" />
   <frame tileid="308" duration="160" />
   <frame tileid="309" duration="160" />
   <frame tileid="310" duration="160" />
   <frame tileid="311" duration="160" />
   <frame tileid="312" duration="160" />
   <frame tileid="307" duration="160" />
   <frame tileid="308" duration="160" />
   <frame tileid="309" duration="160" />
   <frame tileid="310" duration="160" />
   <frame tileid="311" duration="160" />
   <frame tileid="312" duration="160" />
  </animation>
 </tile>
 <tile id="313">
  <animation>
   <frame tileid="313" duration="160" />
   <frame tileid="314" duration="160" />
   <frame tileid="315" duration="160" />
   <frame tileid="313" duration="160" />
   <frame tileid="314" duration="160" />
   <frame tileid="315" duration="160" />
   <frame tileid="313" duration="160" />
   <frame tileid="314" duration="160" />
   <frame tileid="315" duration="160" />
   <frame tileid="313" duration="160" />
   <frame tileid="314" duration="160" />
   <frame tileid="315" duration="160" />
  </animation>
 </tile>
 <tile id="317">
  <animation>
   <frame tileid="317" duration="160" />
   <frame tileid="318" duration="160" />
   <frame tileid="319" duration="160" />
   <frame tileid="317" duration="160" />
   <frame tileid="318" duration="160" />
   <frame tileid="319" duration="160" />
   <frame tileid="317" duration="160" />
   <frame tileid="318" duration="160" />
   <frame tileid="319" duration="160" />
   <frame tileid="317" duration="160" />
   <frame tileid="318" duration="160" />
   <frame tileid="319" duration="160" />
  </animation>
 </tile>
 <tile id="320">
  <animation>
   <frame tileid="320" duration="160" />
   <frame tileid="321" duration="160" />
   <frame tileid="322" duration="160" />
   <frame tileid="323" duration="160" />
   <frame tileid="324" duration="160" />
   <frame tileid="325" duration="160" />
   <frame tileid="320" duration="160" />
   <frame tileid="321" duration="160" />
   <frame tileid="322" duration="160" />
   <frame tileid="323" duration="160" />
   <frame tileid="324" duration="160" />
   <frame tileid="325" duration="160" />
  </animation>
 </tile>
 <tile id="326">
  <animation>
   <frame tileid="326" duration="160" />
   <frame tileid="327" duration="160" />
   <frame tileid="328" duration="160" />
   <frame tileid="329" duration="160" />
   <frame tileid="330" duration="160" />
   <frame tileid="331" duration="160" />
   <frame tileid="326" duration="160" />
   <frame tileid="327" duration="160" />
   <frame tileid="328" duration="160" />
   <frame tileid="329" duration="160" />
   <frame tileid="330" duration="160" />
   <frame tileid="331" duration="160" />
  </animation>
 </tile>
 <tile id="332">
  <animation>
   <frame tileid="332" duration="160" />
   <frame tileid="333" duration="160" />
   <frame tileid="334" duration="160" />
   <frame tileid="335" duration="160" />
   <frame tileid="336" duration="160" />
   <frame tileid="337" duration="160" />
   <frame tileid="332" duration="160" />
   <frame tileid="333" duration="160" />
   <frame tileid="334" duration="160" />
   <frame tileid="335" duration="160" />
   <frame tileid="336" duration="160" />
   <frame tileid="337" duration="160" />
  </animation>
 </tile>
 <tile id="338">
  <animation>
   <frame tileid="338" duration="160" />
   <frame tileid="339" duration="160" />
   <frame tileid="340" duration="160" />
   <frame tileid="338" duration="160" />
   <frame tileid="339" duration="160" />
   <frame tileid="340" duration="160" />
   <frame tileid="338" duration="160" />
   <frame tileid="339" duration="160" />
   <frame tileid="340" duration="160" />
   <frame tileid="338" duration="160" />
   <frame tileid="339" duration="160" />
   <frame tileid="340" duration="160" />
  </animation>
 </tile>
 <tile id="341">
  <animation>
   <frame tileid="341" duration="160" />
   <frame tileid="342" duration="160" />
   <frame tileid="343" duration="160" />
   <frame tileid="341" duration="160" />
   <frame tileid="344" duration="160" />
   <frame tileid="343" duration="160" />
   <frame tileid="341" duration="160" />
   <frame tileid="342" duration="160" />
   <frame tileid="343" duration="160" />
   <frame tileid="341" duration="160" />
   <frame tileid="344" duration="160" />
   <frame tileid="343" duration="160" />
  </animation>
 </tile>
 <tile id="345">
  <animation>
   <frame tileid="345" duration="160" />
   <frame tileid="346" duration="160" />
   <frame tileid="347" duration="160" />
   <frame tileid="348" duration="160" />
   <frame tileid="349" duration="160" />
   <frame tileid="350" duration="160" />
   <frame tileid="345" duration="160" />
   <frame tileid="346" duration="160" />
   <frame tileid="347" duration="160" />
   <frame tileid="348" duration="160" />
   <frame tileid="349" duration="160" />
   <frame tileid="350" duration="160" />
  </animation>
 </tile>
 <tile id="351">
  <animation>
   <frame tileid="351" duration="160" />
   <frame tileid="352" duration="160" />
   <frame tileid="353" duration="160" />
   <frame tileid="354" duration="160" />
   <frame tileid="355" duration="160" />
   <frame tileid="356" duration="160" />
   <frame tileid="351" duration="160" />
   <frame tileid="352" duration="160" />
   <frame tileid="353" duration="160" />
   <frame tileid="354" duration="160" />
   <frame tileid="355" duration="160" />
   <frame tileid="356" duration="160" />
  </animation>
 </tile>
 <tile id="357">
  <animation>
   <frame tileid="357" duration="160" />
   <frame tileid="358" duration="160" />
   <frame tileid="359" duration="160" />
   <frame tileid="360" duration="160" />
   <frame tileid="361" duration="160" />
   <frame tileid="362" duration="160" />
   <frame tileid="357" duration="160" />
   <frame tileid="358" duration="160" />
   <frame tileid="359" duration="160" />
   <frame tileid="360" duration="160" />
   <frame tileid="361" duration="160" />
   <frame tileid="362" duration="160" />
  </animation>
 </tile>
 <tile id="363">
  <animation>
   <frame tileid="363" duration="160" />
   <frame tileid="364" duration="160" />
   <frame tileid="365" duration="160" />
   <frame tileid="366" duration="160" />
   <frame tileid="367" duration="160" />
   <frame tileid="368" duration="160" />
   <frame tileid="363" duration="160" />
   <frame tileid="364" duration="160" />
   <frame tileid="365" duration="160" />
   <frame tileid="366" duration="160" />
   <frame tileid="367" duration="160" />
   <frame tileid="368" duration="160" />
  </animation>
 </tile>
 <tile id="369">
  <animation>
   <frame tileid="369" duration="160" />
   <frame tileid="370" duration="160" />
   <frame tileid="371" duration="160" />
   <frame tileid="369" duration="160" />
   <frame tileid="370" duration="160" />
   <frame tileid="371" duration="160" />
   <frame tileid="369" duration="160" />
   <frame tileid="370" duration="160" />
   <frame tileid="371" duration="160" />
   <frame tileid="369" duration="160" />
   <frame tileid="370" duration="160" />
   <frame tileid="371" duration="160" />
  </animation>
 </tile>
 <tile id="373">
  <animation>
   <frame tileid="373" duration="160" />
   <frame tileid="374" duration="160" />
   <frame tileid="375" duration="160" />
   <frame tileid="376" duration="160" />
   <frame tileid="377" duration="160" />
   <frame tileid="378" duration="160" />
   <frame tileid="373" duration="160" />
   <frame tileid="374" duration="160" />
   <frame tileid="375" duration="160" />
   <frame tileid="376" duration="160" />
   <frame tileid="377" duration="160" />
   <frame tileid="378" duration="160" />
  </animation>
 </tile>
 <tile id="379">
  <animation>
   <frame tileid="379" duration="160" />
   <frame tileid="380" duration="160" />
   <frame tileid="381" duration="160" />
   <frame tileid="382" duration="160" />
   <frame tileid="383" duration="160" />
   <frame tileid="384" duration="160" />
   <frame tileid="379" duration="160" />
   <frame tileid="380" duration="160" />
   <frame tileid="381" duration="160" />
   <frame tileid="382" duration="160" />
   <frame tileid="383" duration="160" />
   <frame tileid="384" duration="160" />
  </animation>
 </tile>
 <tile id="385">
  <animation>
   <frame tileid="385" duration="160" />
   <frame tileid="386" duration="160" />
   <frame tileid="387" duration="160" />
   <frame tileid="388" duration="160" />
   <frame tileid="389" duration="160" />
   <frame tileid="390" duration="160" />
   <frame tileid="385" duration="160" />
   <frame tileid="386" duration="160" />
   <frame tileid="387" duration="160" />
   <frame tileid="388" duration="160" />
   <frame tileid="389" duration="160" />
   <frame tileid="390" duration="160" />
  </animation>
 </tile>
 <tile id="391">
  <animation>
   <frame tileid="391" duration="160" />
   <frame tileid="392" duration="160" />
   <frame tileid="393" duration="160" />
   <frame tileid="391" duration="160" />
   <frame tileid="392" duration="160" />
   <frame tileid="393" duration="160" />
   <frame tileid="391" duration="160" />
   <frame tileid="392" duration="160" />
   <frame tileid="393" duration="160" />
   <frame tileid="391" duration="160" />
   <frame tileid="392" duration="160" />
   <frame tileid="393" duration="160" />
  </animation>
 </tile>
 <tile id="394">
  <animation>
   <frame tileid="394" duration="160" />
   <frame tileid="395" duration="160" />
   <frame tileid="396" duration="160" />
   <frame tileid="394" duration="160" />
   <frame tileid="395" duration="160" />
   <frame tileid="396" duration="160" />
   <frame tileid="394" duration="160" />
   <frame tileid="395" duration="160" />
   <frame tileid="396" duration="160" />
   <frame tileid="394" duration="160" />
   <frame tileid="395" duration="160" />
   <frame tileid="396" duration="160" />
  </animation>
 </tile>
 <tile id="397">
  <animation>
   <frame tileid="397" duration="160" />
   <frame tileid="398" duration="160" />
   <frame tileid="398" duration="160" />
   <frame tileid="397" duration="160" />
   <frame tileid="398" duration="160" />
   <frame tileid="398" duration="160" />
   <frame tileid="397" duration="160" />
   <frame tileid="398" duration="160" />
   <frame tileid="398" duration="160" />
   <frame tileid="397" duration="160" />
   <frame tileid="398" duration="160" />
   <frame tileid="398" duration="160" />
  </animation>
 </tile>
 <tile id="400">
  <animation>
   <frame tileid="400" duration="160" />
   <frame tileid="401" duration="160" />
   <frame tileid="402" duration="160" />
   <frame tileid="400" duration="160" />
   <frame tileid="401" duration="160" />
   <frame tileid="402" duration="160" />
   <frame tileid="400" duration="160" />
   <frame tileid="401" duration="160" />
   <frame tileid="402" duration="160" />
   <frame tileid="400" duration="160" />
   <frame tileid="401" duration="160" />
   <frame tileid="402" duration="160" />
  </animation>
 </tile>
 <tile id="403">
  <animation>
   <frame tileid="403" duration="160" />
   <frame tileid="404" duration="160" />
   <frame tileid="405" duration="160" />
   <frame tileid="403" duration="160" />
   <frame tileid="404" duration="160" />
   <frame tileid="405" duration="160" />
   <frame tileid="403" duration="160" />
   <frame tileid="404" duration="160" />
   <frame tileid="405" duration="160" />
   <frame tileid="403" duration="160" />
   <frame tileid="404" duration="160" />
   <frame tileid="405" duration="160" />
  </animation>
 </tile>
 <tile id="406">
  <animation>
   <frame tileid="406" duration="160" />
   <frame tileid="407" duration="160" />
   <frame tileid="408" duration="160" />
   <frame tileid="406" duration="160" />
   <frame tileid="407" duration="160" />
   <frame tileid="408" duration="160" />
   <frame tileid="406" duration="160" />
   <frame tileid="407" duration="160" />
   <frame tileid="408" duration="160" />
   <frame tileid="406" duration="160" />
   <frame tileid="407" duration="160" />
   <frame tileid="408" duration="160" />
  </animation>
 </tile>
</tileset>

<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="orrery" tilewidth="16" tileheight="16" tilecount="600" columns="24">
 <image source="orrery.png" width="384" height="400" />
 <tile id="0">
  <animation>
   <frame tileid="0" duration="180" />
   <frame tileid="1" duration="180" />
   <frame tileid="1" duration="180" />
   <frame tileid="1" duration="180" />
   <frame tileid="1" duration="180" />
   <frame tileid="1" duration="180" />
   <frame tileid="2" duration="180" />
   <frame tileid="3" duration="180" />
  </animation>
 </tile>
 <tile id="4">
  <animation>
   <frame tileid="4" duration="180" />
   <frame tileid="5" duration="180" />
   <frame tileid="6" duration="180" />
   <frame tileid="7" duration="180" />
   <frame tileid="8" duration="180" />
   <frame tileid="9" duration="180" />
   <frame tileid="10" duration="180" />
   <frame tileid="11" duration="180" />
  </animation>
 </tile>
 <tile id="12">
  <animation>
   <frame tileid="12" duration="180" />
   <frame tileid="13" duration="180" />
   <frame tileid="14" duration="180" />
   <frame tileid="15" duration="180" />
   <frame tileid="16" duration="180" />
   <frame tileid="17" duration="180" />
   <frame tileid="18" duration="180" />
   <frame tileid="19" duration="180" />
  </animation>
 </tile>
 <tile id="20">
  <animation>
   <frame tileid="20" duration="180" />
   <frame tileid="21" duration="180" />
   <frame tileid="22" duration="180" />
   <frame tileid="23" duration="180" />
   <frame tileid="23" duration="180" />
   <frame tileid="23" duration="180" />
   <frame tileid="23" duration="180" />
   <frame tileid="23" duration="180" />
  </animation>
 </tile>
 <tile id="24">
  <animation>
   <frame tileid="24" duration="180" />
   <frame tileid="25" duration="180" />
   <frame tileid="26" duration="180" />
   <frame tileid="27" duration="180" />
   <frame tileid="28" duration="180" />
   <frame tileid="29" duration="180" />
   <frame tileid="30" duration="180" />
   <frame tileid="31" duration="180" />
  </animation>
 </tile>
 <tile id="32">
  <animation>
   <frame tileid="32" duration="180" />
   <frame tileid="33" duration="180" />
   <frame tileid="34" duration="180" />
   <frame tileid="35" duration="180" />
   <frame tileid="36" duration="180" />
   <frame tileid="37" duration="180" />
   <frame tileid="38" duration="180" />
   <frame tileid="39" duration="180" />
  </animation>
 </tile>
 <tile id="40">
  <animation>
   <frame tileid="40" duration="180" />
   <frame tileid="41" duration="180" />
   <frame tileid="42" duration="180" />
   <frame tileid="43" duration="180" />
   <frame tileid="43" duration="180" />
   <frame tileid="43" duration="180" />
   <frame tileid="43" duration="180" />
   <frame tileid="43" duration="180" />
  </animation>
 </tile>
 <tile id="44">
  <animation>
   <frame tileid="44" duration="180" />
   <frame tileid="45" duration="180" />
   <frame tileid="45" duration="180" />
   <frame tileid="45" duration="180" />
   <frame tileid="45" duration="180" />
   <frame tileid="45" duration="180" />
   <frame tileid="46" duration="180" />
   <frame tileid="47" duration="180" />
  </animation>
 </tile>
 <tile id="48">
  <animation>
   <frame tileid="48" duration="180" />
   <frame tileid="49" duration="180" />
   <frame tileid="50" duration="180" />
   <frame tileid="51" duration="180" />
   <frame tileid="52" duration="180" />
   <frame tileid="53" duration="180" />
   <frame tileid="54" duration="180" />
   <frame tileid="55" duration="180" />
  </animation>
 </tile>
 <tile id="56">
  <animation>
   <frame tileid="56" duration="180" />
   <frame tileid="57" duration="180" />
   <frame tileid="58" duration="180" />
   <frame tileid="59" duration="180" />
   <frame tileid="60" duration="180" />
   <frame tileid="61" duration="180" />
   <frame tileid="62" duration="180" />
   <frame tileid="63" duration="180" />
  </animation>
 </tile>
 <tile id="64">
  <animation>
   <frame tileid="64" duration="180" />
   <frame tileid="65" duration="180" />
   <frame tileid="66" duration="180" />
   <frame tileid="67" duration="180" />
   <frame tileid="68" duration="180" />
   <frame tileid="69" duration="180" />
   <frame tileid="70" duration="180" />
   <frame tileid="71" duration="180" />
  </animation>
 </tile>
 <tile id="72">
  <animation>
   <frame tileid="72" duration="180" />
   <frame tileid="73" duration="180" />
   <frame tileid="73" duration="180" />
   <frame tileid="73" duration="180" />
   <frame tileid="74" duration="180" />
   <frame tileid="75" duration="180" />
   <frame tileid="76" duration="180" />
   <frame tileid="77" duration="180" />
  </animation>
 </tile>
 <tile id="79">
  <animation>
   <frame tileid="79" duration="180" />
   <frame tileid="79" duration="180" />
   <frame tileid="80" duration="180" />
   <frame tileid="81" duration="180" />
   <frame tileid="82" duration="180" />
   <frame tileid="82" duration="180" />
   <frame tileid="83" duration="180" />
   <frame tileid="80" duration="180" />
  </animation>
 </tile>
 <tile id="84">
  <animation>
   <frame tileid="84" duration="180" />
   <frame tileid="85" duration="180" />
   <frame tileid="86" duration="180" />
   <frame tileid="87" duration="180" />
   <frame tileid="87" duration="180" />
   <frame tileid="86" duration="180" />
   <frame tileid="88" duration="180" />
   <frame tileid="84" duration="180" />
  </animation>
 </tile>
 <tile id="90">
  <animation>
   <frame tileid="90" duration="180" />
   <frame tileid="91" duration="180" />
   <frame tileid="92" duration="180" />
   <frame tileid="93" duration="180" />
   <frame tileid="94" duration="180" />
   <frame tileid="95" duration="180" />
   <frame tileid="95" duration="180" />
   <frame tileid="96" duration="180" />
  </animation>
 </tile>
 <tile id="97">
  <animation>
   <frame tileid="97" duration="180" />
   <frame tileid="98" duration="180" />
   <frame tileid="99" duration="180" />
   <frame tileid="100" duration="180" />
   <frame tileid="101" duration="180" />
   <frame tileid="102" duration="180" />
   <frame tileid="103" duration="180" />
   <frame tileid="104" duration="180" />
  </animation>
 </tile>
 <tile id="109">
  <animation>
   <frame tileid="109" duration="180" />
   <frame tileid="110" duration="180" />
   <frame tileid="111" duration="180" />
   <frame tileid="112" duration="180" />
   <frame tileid="113" duration="180" />
   <frame tileid="114" duration="180" />
   <frame tileid="115" duration="180" />
   <frame tileid="116" duration="180" />
  </animation>
 </tile>
 <tile id="118">
  <animation>
   <frame tileid="118" duration="180" />
   <frame tileid="119" duration="180" />
   <frame tileid="120" duration="180" />
   <frame tileid="121" duration="180" />
   <frame tileid="122" duration="180" />
   <frame tileid="123" duration="180" />
   <frame tileid="124" duration="180" />
   <frame tileid="125" duration="180" />
  </animation>
 </tile>
 <tile id="126">
  <animation>
   <frame tileid="126" duration="180" />
   <frame tileid="127" duration="180" />
   <frame tileid="128" duration="180" />
   <frame tileid="129" duration="180" />
   <frame tileid="130" duration="180" />
   <frame tileid="131" duration="180" />
   <frame tileid="132" duration="180" />
   <frame tileid="133" duration="180" />
  </animation>
 </tile>
 <tile id="134">
  <animation>
   <frame tileid="134" duration="180" />
   <frame tileid="135" duration="180" />
   <frame tileid="136" duration="180" />
   <frame tileid="137" duration="180" />
   <frame tileid="138" duration="180" />
   <frame tileid="139" duration="180" />
   <frame tileid="140" duration="180" />
   <frame tileid="141" duration="180" />
  </animation>
 </tile>
 <tile id="142">
  <animation>
   <frame tileid="142" duration="180" />
   <frame tileid="143" duration="180" />
   <frame tileid="144" duration="180" />
   <frame tileid="145" duration="180" />
   <frame tileid="146" duration="180" />
   <frame tileid="147" duration="180" />
   <frame tileid="148" duration="180" />
   <frame tileid="149" duration="180" />
  </animation>
 </tile>
 <tile id="151">
  <animation>
   <frame tileid="151" duration="180" />
   <frame tileid="152" duration="180" />
   <frame tileid="153" duration="180" />
   <frame tileid="154" duration="180" />
   <frame tileid="151" duration="180" />
   <frame tileid="151" duration="180" />
   <frame tileid="151" duration="180" />
   <frame tileid="151" duration="180" />
  </animation>
 </tile>
 <tile id="160">
  <animation>
   <frame tileid="160" duration="180" />
   <frame tileid="161" duration="180" />
   <frame tileid="162" duration="180" />
   <frame tileid="163" duration="180" />
   <frame tileid="164" duration="180" />
   <frame tileid="165" duration="180" />
   <frame tileid="166" duration="180" />
   <frame tileid="167" duration="180" />
  </animation>
 </tile>
 <tile id="168">
  <animation>
   <frame tileid="168" duration="180" />
   <frame tileid="168" duration="180" />
   <frame tileid="169" duration="180" />
   <frame tileid="168" duration="180" />
   <frame tileid="168" duration="180" />
   <frame tileid="168" duration="180" />
   <frame tileid="168" duration="180" />
   <frame tileid="168" duration="180" />
  </animation>
 </tile>
 <tile id="170">
  <animation>
   <frame tileid="170" duration="180" />
   <frame tileid="171" duration="180" />
   <frame tileid="172" duration="180" />
   <frame tileid="173" duration="180" />
   <frame tileid="174" duration="180" />
   <frame tileid="175" duration="180" />
   <frame tileid="176" duration="180" />
   <frame tileid="177" duration="180" />
  </animation>
 </tile>
 <tile id="180">
  <animation>
   <frame tileid="180" duration="180" />
   <frame tileid="181" duration="180" />
   <frame tileid="182" duration="180" />
   <frame tileid="183" duration="180" />
   <frame tileid="184" duration="180" />
   <frame tileid="185" duration="180" />
   <frame tileid="186" duration="180" />
   <frame tileid="187" duration="180" />
  </animation>
 </tile>
 <tile id="188">
  <animation>
   <frame tileid="188" duration="180" />
   <frame tileid="188" duration="180" />
   <frame tileid="189" duration="180" />
   <frame tileid="188" duration="180" />
   <frame tileid="188" duration="180" />
   <frame tileid="188" duration="180" />
   <frame tileid="188" duration="180" />
   <frame tileid="188" duration="180" />
  </animation>
 </tile>
 <tile id="190">
  <animation>
   <frame tileid="190" duration="180" />
   <frame tileid="191" duration="180" />
   <frame tileid="192" duration="180" />
   <frame tileid="193" duration="180" />
   <frame tileid="194" duration="180" />
   <frame tileid="195" duration="180" />
   <frame tileid="196" duration="180" />
   <frame tileid="197" duration="180" />
  </animation>
 </tile>
 <tile id="204">
  <animation>
   <frame tileid="204" duration="180" />
   <frame tileid="205" duration="180" />
   <frame tileid="206" duration="180" />
   <frame tileid="207" duration="180" />
   <frame tileid="208" duration="180" />
   <frame tileid="209" duration="180" />
   <frame tileid="210" duration="180" />
   <frame tileid="211" duration="180" />
  </animation>
 </tile>
 <tile id="213">
  <animation>
   <frame tileid="213" duration="180" />
   <frame tileid="214" duration="180" />
   <frame tileid="215" duration="180" />
   <frame tileid="216" duration="180" />
   <frame tileid="217" duration="180" />
   <frame tileid="218" duration="180" />
   <frame tileid="219" duration="180" />
   <frame tileid="220" duration="180" />
  </animation>
 </tile>
 <tile id="221">
  <animation>
   <frame tileid="221" duration="180" />
   <frame tileid="222" duration="180" />
   <frame tileid="222" duration="180" />
   <frame tileid="221" duration="180" />
   <frame tileid="223" duration="180" />
   <frame tileid="224" duration="180" />
   <frame tileid="224" duration="180" />
   <frame tileid="225" duration="180" />
  </animation>
 </tile>
 <tile id="226">
  <animation>
   <frame tileid="226" duration="180" />
   <frame tileid="226" duration="180" />
   <frame tileid="226" duration="180" />
   <frame tileid="227" duration="180" />
   <frame tileid="226" duration="180" />
   <frame tileid="226" duration="180" />
   <frame tileid="226" duration="180" />
   <frame tileid="226" duration="180" />
  </animation>
 </tile>
 <tile id="228">
  <animation>
   <frame tileid="228" duration="180" />
   <frame tileid="229" duration="180" />
   <frame tileid="230" duration="180" />
   <frame tileid="231" duration="180" />
   <frame tileid="232" duration="180" />
   <frame tileid="233" duration="180" />
   <frame tileid="234" duration="180" />
   <frame tileid="235" duration="180" />
  </animation>
 </tile>
 <tile id="237">
  <animation>
   <frame tileid="237" duration="180" />
   <frame tileid="238" duration="180" />
   <frame tileid="239" duration="180" />
   <frame tileid="240" duration="180" />
   <frame tileid="241" duration="180" />
   <frame tileid="242" duration="180" />
   <frame tileid="243" duration="180" />
   <frame tileid="244" duration="180" />
  </animation>
 </tile>
 <tile id="249">
  <animation>
   <frame tileid="249" duration="180" />
   <frame tileid="250" duration="180" />
   <frame tileid="251" duration="180" />
   <frame tileid="252" duration="180" />
   <frame tileid="253" duration="180" />
   <frame tileid="254" duration="180" />
   <frame tileid="255" duration="180" />
   <frame tileid="256" duration="180" />
  </animation>
 </tile>
 <tile id="258">
  <animation>
   <frame tileid="258" duration="180" />
   <frame tileid="258" duration="180" />
   <frame tileid="258" duration="180" />
   <frame tileid="259" duration="180" />
   <frame tileid="259" duration="180" />
   <frame tileid="259" duration="180" />
   <frame tileid="259" duration="180" />
   <frame tileid="259" duration="180" />
  </animation>
 </tile>
 <tile id="260">
  <animation>
   <frame tileid="260" duration="180" />
   <frame tileid="261" duration="180" />
   <frame tileid="262" duration="180" />
   <frame tileid="263" duration="180" />
   <frame tileid="264" duration="180" />
   <frame tileid="265" duration="180" />
   <frame tileid="266" duration="180" />
   <frame tileid="267" duration="180" />
  </animation>
 </tile>
 <tile id="268">
  <animation>
   <frame tileid="268" duration="180" />
   <frame tileid="269" duration="180" />
   <frame tileid="270" duration="180" />
   <frame tileid="271" duration="180" />
   <frame tileid="272" duration="180" />
   <frame tileid="273" duration="180" />
   <frame tileid="274" duration="180" />
   <frame tileid="275" duration="180" />
  </animation>
 </tile>
 <tile id="276">
  <animation>
   <frame tileid="276" duration="180" />
   <frame tileid="277" duration="180" />
   <frame tileid="278" duration="180" />
   <frame tileid="279" duration="180" />
   <frame tileid="278" duration="180" />
   <frame tileid="276" duration="180" />
   <frame tileid="276" duration="180" />
   <frame tileid="276" duration="180" />
  </animation>
 </tile>
 <tile id="281">
  <animation>
   <frame tileid="281" duration="180" />
   <frame tileid="282" duration="180" />
   <frame tileid="283" duration="180" />
   <frame tileid="284" duration="180" />
   <frame tileid="285" duration="180" />
   <frame tileid="286" duration="180" />
   <frame tileid="287" duration="180" />
   <frame tileid="288" duration="180" />
  </animation>
 </tile>
 <tile id="292">
  <animation>
   <frame tileid="292" duration="180" />
   <frame tileid="292" duration="180" />
   <frame tileid="293" duration="180" />
   <frame tileid="294" duration="180" />
   <frame tileid="295" duration="180" />
   <frame tileid="292" duration="180" />
   <frame tileid="292" duration="180" />
   <frame tileid="292" duration="180" />
  </animation>
 </tile>
 <tile id="296">
  <animation>
   <frame tileid="296" duration="180" />
   <frame tileid="297" duration="180" />
   <frame tileid="298" duration="180" />
   <frame tileid="299" duration="180" />
   <frame tileid="300" duration="180" />
   <frame tileid="301" duration="180" />
   <frame tileid="302" duration="180" />
   <frame tileid="303" duration="180" />
  </animation>
 </tile>
 <tile id="304">
  <animation>
   <frame tileid="304" duration="180" />
   <frame tileid="305" duration="180" />
   <frame tileid="306" duration="180" />
   <frame tileid="306" duration="180" />
   <frame tileid="306" duration="180" />
   <frame tileid="306" duration="180" />
   <frame tileid="306" duration="180" />
   <frame tileid="306" duration="180" />
  </animation>
 </tile>
 <tile id="309">
  <animation>
   <frame tileid="309" duration="180" />
   <frame tileid="310" duration="180" />
   <frame tileid="310" duration="180" />
   <frame tileid="310" duration="180" />
   <frame tileid="310" duration="180" />
   <frame tileid="310" duration="180" />
   <frame tileid="310" duration="180" />
   <frame tileid="311" duration="180" />
  </animation>
 </tile>
 <tile id="312">
  <animation>
   <frame tileid="312" duration="180" />
   <frame tileid="313" duration="180" />
   <frame tileid="314" duration="180" />
   <frame tileid="315" duration="180" />
   <frame tileid="316" duration="180" />
   <frame tileid="317" duration="180" />
   <frame tileid="318" duration="180" />
   <frame tileid="319" duration="180" />
  </animation>
 </tile>
 <tile id="320">
  <animation>
   <frame tileid="320" duration="180" />
   <frame tileid="320" duration="180" />
   <frame tileid="320" duration="180" />
   <frame tileid="321" duration="180" />
   <frame tileid="322" duration="180" />
   <frame tileid="323" duration="180" />
   <frame tileid="320" duration="180" />
   <frame tileid="320" duration="180" />
  </animation>
 </tile>
 <tile id="324">
  <animation>
   <frame tileid="324" duration="180" />
   <frame tileid="325" duration="180" />
   <frame tileid="326" duration="180" />
   <frame tileid="327" duration="180" />
   <frame tileid="328" duration="180" />
   <frame tileid="328" duration="180" />
   <frame tileid="328" duration="180" />
   <frame tileid="328" duration="180" />
  </animation>
 </tile>
 <tile id="329">
  <animation>
   <frame tileid="329" duration="180" />
   <frame tileid="330" duration="180" />
   <frame tileid="331" duration="180" />
   <frame tileid="332" duration="180" />
   <frame tileid="333" duration="180" />
   <frame tileid="334" duration="180" />
   <frame tileid="335" duration="180" />
   <frame tileid="336" duration="180" />
  </animation>
 </tile>
 <tile id="337">
  <animation>
   <frame tileid="337" duration="180" />
   <frame tileid="338" duration="180" />
   <frame tileid="339" duration="180" />
   <frame tileid="340" duration="180" />
   <frame tileid="341" duration="180" />
   <frame tileid="342" duration="180" />
   <frame tileid="343" duration="180" />
   <frame tileid="344" duration="180" />
  </animation>
 </tile>
 <tile id="345">
  <animation>
   <frame tileid="345" duration="180" />
   <frame tileid="346" duration="180" />
   <frame tileid="347" duration="180" />
   <frame tileid="348" duration="180" />
   <frame tileid="349" duration="180" />
   <frame tileid="350" duration="180" />
   <frame tileid="351" duration="180" />
   <frame tileid="352" duration="180" />
  </animation>
 </tile>
 <tile id="353">
  <animation>
   <frame tileid="353" duration="180" />
   <frame tileid="354" duration="180" />
   <frame tileid="355" duration="180" />
   <frame tileid="356" duration="180" />
   <frame tileid="357" duration="180" />
   <frame tileid="358" duration="180" />
   <frame tileid="359" duration="180" />
   <frame tileid="360" duration="180" />
  </animation>
 </tile>
 <tile id="361">
  <animation>
   <frame tileid="361" duration="180" />
   <frame tileid="362" duration="180" />
   <frame tileid="362" duration="180" />
   <frame tileid="362" duration="180" />
   <frame tileid="362" duration="180" />
   <frame tileid="362" duration="180" />
   <frame tileid="363" duration="180" />
   <frame tileid="364" duration="180" />
  </animation>
 </tile>
 <tile id="365">
  <animation>
   <frame tileid="365" duration="180" />
   <frame tileid="366" duration="180" />
   <frame tileid="367" duration="180" />
   <frame tileid="368" duration="180" />
   <frame tileid="365" duration="180" />
   <frame tileid="366" duration="180" />
   <frame tileid="367" duration="180" />
   <frame tileid="368" duration="180" />
  </animation>
 </tile>
 <tile id="369">
  <animation>
   <frame tileid="369" duration="180" />
   <frame tileid="370" duration="180" />
   <frame tileid="371" duration="180" />
   <frame tileid="372" duration="180" />
   <frame tileid="369" duration="180" />
   <frame tileid="370" duration="180" />
   <frame tileid="371" duration="180" />
   <frame tileid="372" duration="180" />
  </animation>
 </tile>
 <tile id="373">
  <animation>
   <frame tileid="373" duration="180" />
   <frame tileid="374" duration="180" />
   <frame tileid="375" duration="180" />
   <frame tileid="376" duration="180" />
   <frame tileid="373" duration="180" />
   <frame tileid="374" duration="180" />
   <frame tileid="375" duration="180" />
   <frame tileid="376" duration="180" />
  </animation>
 </tile>
 <tile id="378">
  <animation>
   <frame tileid="378" duration="180" />
   <frame tileid="379" duration="180" />
   <frame tileid="380" duration="180" />
   <frame tileid="381" duration="180" />
   <frame tileid="378" duration="180" />
   <frame tileid="379" duration="180" />
   <frame tileid="380" duration="180" />
   <frame tileid="381" duration="180" />
  </animation>
 </tile>
 <tile id="382">
  <animation>
   <frame tileid="382" duration="180" />
   <frame tileid="383" duration="180" />
   <frame tileid="384" duration="180" />
   <frame tileid="385" duration="180" />
   <frame tileid="386" duration="180" />
   <frame tileid="387" duration="180" />
   <frame tileid="388" duration="180" />
   <frame tileid="389" duration="180" />
  </animation>
 </tile>
 <tile id="390">
  <animation>
   <frame tileid="390" duration="180" />
   <frame tileid="391" duration="180" />
   <frame tileid="392" duration="180" />
   <frame tileid="393" duration="180" />
   <frame tileid="394" duration="180" />
   <frame tileid="395" duration="180" />
   <frame tileid="396" duration="180" />
   <frame tileid="397" duration="180" />
  </animation>
 </tile>
 <tile id="398">
  <animation>
   <frame tileid="398" duration="180" />
   <frame tileid="399" duration="180" />
   <frame tileid="400" duration="180" />
   <frame tileid="401" duration="180" />
   <frame tileid="402" duration="180" />
   <frame tileid="403" duration="180" />
   <frame tileid="404" duration="180" />
   <frame tileid="405" duration="180" />
  </animation>
 </tile>
 <tile id="406">
  <animation>
   <frame tileid="406" duration="180" />
   <frame tileid="407" duration="180" />
   <frame tileid="408" duration="180" />
   <frame tileid="409" duration="180" />
   <frame tileid="410" duration="180" />
   <frame tileid="411" duration="180" />
   <frame tileid="412" duration="180" />
   <frame tileid="413" duration="180" />
  </animation>
 </tile>
 <tile id="414">
  <animation>
   <frame tileid="414" duration="180" />
   <frame tileid="415" duration="180" />
   <frame tileid="416" duration="180" />
   <frame tileid="417" duration="180" />
   <frame tileid="414" duration="180" />
   <frame tileid="415" duration="180" />
   <frame tileid="416" duration="180" />
   <frame tileid="417" duration="180" />
  </animation>
 </tile>
 <tile id="418">
  <animation>
   <frame tileid="418" duration="180" />
   <frame tileid="419" duration="180" />
   <frame tileid="420" duration="180" />
   <frame tileid="421" duration="180" />
   <frame tileid="418" duration="180" />
   <frame tileid="419" duration="180" />
   <frame tileid="420" duration="180" />
   <frame tileid="421" duration="180" />
  </animation>
 </tile>
 <tile id="422">
  <animation>
   <frame tileid="422" duration="180" />
   <frame tileid="423" duration="180" />
   <frame tileid="424" duration="180" />
   <frame tileid="425" duration="180" />
   <frame tileid="426" duration="180" />
   <frame tileid="427" duration="180" />
   <frame tileid="428" duration="180" />
   <frame tileid="429" duration="180" />
  </animation>
 </tile>
 <tile id="430">
  <animation>
   <frame tileid="430" duration="180" />
   <frame tileid="431" duration="180" />
   <frame tileid="432" duration="180" />
   <frame tileid="433" duration="180" />
   <frame tileid="434" duration="180" />
   <frame tileid="435" duration="180" />
   <frame tileid="436" duration="180" />
   <frame tileid="437" duration="180" />
  </animation>
 </tile>
 <tile id="438">
  <animation>
   <frame tileid="438" duration="180" />
   <frame tileid="439" duration="180" />
   <frame tileid="440" duration="180" />
   <frame tileid="441" duration="180" />
   <frame tileid="442" duration="180" />
   <frame tileid="443" duration="180" />
   <frame tileid="444" duration="180" />
   <frame tileid="445" duration="180" />
  </animation>
 </tile>
 <tile id="446">
  <animation>
   <frame tileid="446" duration="180" />
   <frame tileid="447" duration="180" />
   <frame tileid="448" duration="180" />
   <frame tileid="449" duration="180" />
   <frame tileid="450" duration="180" />
   <frame tileid="451" duration="180" />
   <frame tileid="452" duration="180" />
   <frame tileid="453" duration="180" />
  </animation>
 </tile>
 <tile id="454">
  <animation>
   <frame tileid="454" duration="180" />
   <frame tileid="455" duration="180" />
   <frame tileid="456" duration="180" />
   <frame tileid="457" duration="180" />
   <frame tileid="454" duration="180" />
   <frame tileid="455" duration="180" />
   <frame tileid="456" duration="180" />
   <frame tileid="457" duration="180" />
  </animation>
 </tile>
 <tile id="460">
  <animation>
   <frame tileid="460" duration="180" />
   <frame tileid="461" duration="180" />
   <frame tileid="462" duration="180" />
   <frame tileid="463" duration="180" />
   <frame tileid="460" duration="180" />
   <frame tileid="461" duration="180" />
   <frame tileid="462" duration="180" />
   <frame tileid="463" duration="180" />
  </animation>
 </tile>
 <tile id="464">
  <animation>
   <frame tileid="464" duration="180" />
   <frame tileid="465" duration="180" />
   <frame tileid="466" duration="180" />
   <frame tileid="467" duration="180" />
   <frame tileid="464" duration="180" />
   <frame tileid="465" duration="180" />
   <frame tileid="466" duration="180" />
   <frame tileid="467" duration="180" />
  </animation>
 </tile>
 <tile id="473">
  <animation>
   <frame tileid="473" duration="180" />
   <frame tileid="473" duration="180" />
   <frame tileid="474" duration="180" />
   <frame tileid="475" duration="180" />
   <frame tileid="476" duration="180" />
   <frame tileid="476" duration="180" />
   <frame tileid="477" duration="180" />
   <frame tileid="474" duration="180" />
  </animation>
 </tile>
 <tile id="478">
  <animation>
   <frame tileid="478" duration="180" />
   <frame tileid="479" duration="180" />
   <frame tileid="480" duration="180" />
   <frame tileid="481" duration="180" />
   <frame tileid="481" duration="180" />
   <frame tileid="480" duration="180" />
   <frame tileid="482" duration="180" />
   <frame tileid="478" duration="180" />
  </animation>
 </tile>
 <tile id="486">
  <animation>
   <frame tileid="486" duration="180" />
   <frame tileid="487" duration="180" />
   <frame tileid="488" duration="180" />
   <frame tileid="489" duration="180" />
   <frame tileid="490" duration="180" />
   <frame tileid="491" duration="180" />
   <frame tileid="492" duration="180" />
   <frame tileid="493" duration="180" />
  </animation>
 </tile>
 <tile id="494">
  <animation>
   <frame tileid="494" duration="180" />
   <frame tileid="495" duration="180" />
   <frame tileid="496" duration="180" />
   <frame tileid="497" duration="180" />
   <frame tileid="498" duration="180" />
   <frame tileid="499" duration="180" />
   <frame tileid="500" duration="180" />
   <frame tileid="501" duration="180" />
  </animation>
 </tile>
 <tile id="502">
  <animation>
   <frame tileid="502" duration="180" />
   <frame tileid="503" duration="180" />
   <frame tileid="504" duration="180" />
   <frame tileid="505" duration="180" />
   <frame tileid="506" duration="180" />
   <frame tileid="507" duration="180" />
   <frame tileid="508" duration="180" />
   <frame tileid="509" duration="180" />
  </animation>
 </tile>
 <tile id="510">
  <animation>
   <frame tileid="510" duration="180" />
   <frame tileid="511" duration="180" />
   <frame tileid="512" duration="180" />
   <frame tileid="513" duration="180" />
   <frame tileid="514" duration="180" />
   <frame tileid="515" duration="180" />
   <frame tileid="516" duration="180" />
   <frame tileid="517" duration="180" />
  </animation>
 </tile>
 <tile id="519">
  <animation>
   <frame tileid="519" duration="180" />
   <frame tileid="519" duration="180" />
   <frame tileid="520" duration="180" />
   <frame tileid="519" duration="180" />
   <frame tileid="519" duration="180" />
   <frame tileid="519" duration="180" />
   <frame tileid="519" duration="180" />
   <frame tileid="519" duration="180" />
  </animation>
 </tile>
 <tile id="521">
  <animation>
   <frame tileid="521" duration="180" />
   <frame tileid="522" duration="180" />
   <frame tileid="523" duration="180" />
   <frame tileid="524" duration="180" />
   <frame tileid="525" duration="180" />
   <frame tileid="526" duration="180" />
   <frame tileid="527" duration="180" />
   <frame tileid="528" duration="180" />
  </animation>
 </tile>
 <tile id="530">
  <animation>
   <frame tileid="530" duration="180" />
   <frame tileid="531" duration="180" />
   <frame tileid="532" duration="180" />
   <frame tileid="533" duration="180" />
   <frame tileid="534" duration="180" />
   <frame tileid="535" duration="180" />
   <frame tileid="536" duration="180" />
   <frame tileid="537" duration="180" />
  </animation>
 </tile>
 <tile id="538">
  <animation>
   <frame tileid="538" duration="180" />
   <frame tileid="538" duration="180" />
   <frame tileid="539" duration="180" />
   <frame tileid="538" duration="180" />
   <frame tileid="538" duration="180" />
   <frame tileid="538" duration="180" />
   <frame tileid="538" duration="180" />
   <frame tileid="538" duration="180" />
  </animation>
 </tile>
 <tile id="541">
  <animation>
   <frame tileid="541" duration="180" />
   <frame tileid="542" duration="180" />
   <frame tileid="543" duration="180" />
   <frame tileid="544" duration="180" />
   <frame tileid="545" duration="180" />
   <frame tileid="546" duration="180" />
   <frame tileid="547" duration="180" />
   <frame tileid="548" duration="180" />
  </animation>
 </tile>
 <tile id="549">
  <animation>
   <frame tileid="549" duration="180" />
   <frame tileid="550" duration="180" />
   <frame tileid="550" duration="180" />
   <frame tileid="549" duration="180" />
   <frame tileid="551" duration="180" />
   <frame tileid="552" duration="180" />
   <frame tileid="552" duration="180" />
   <frame tileid="551" duration="180" />
  </animation>
 </tile>
 <tile id="554">
  <animation>
   <frame tileid="554" duration="180" />
   <frame tileid="555" duration="180" />
   <frame tileid="556" duration="180" />
   <frame tileid="557" duration="180" />
   <frame tileid="558" duration="180" />
   <frame tileid="559" duration="180" />
   <frame tileid="560" duration="180" />
   <frame tileid="561" duration="180" />
  </animation>
 </tile>
 <tile id="564">
  <animation>
   <frame tileid="564" duration="180" />
   <frame tileid="564" duration="180" />
   <frame tileid="564" duration="180" />
   <frame tileid="565" duration="180" />
   <frame tileid="565" duration="180" />
   <frame tileid="565" duration="180" />
   <frame tileid="565" duration="180" />
   <frame tileid="565" duration="180" />
  </animation>
 </tile>
 <tile id="566">
  <animation>
   <frame tileid="566" duration="180" />
   <frame tileid="567" duration="180" />
   <frame tileid="568" duration="180" />
   <frame tileid="569" duration="180" />
   <frame tileid="570" duration="180" />
   <frame tileid="571" duration="180" />
   <frame tileid="572" duration="180" />
   <frame tileid="573" duration="180" />
  </animation>
 </tile>
 <tile id="574">
  <animation>
   <frame tileid="574" duration="180" />
   <frame tileid="575" duration="180" />
   <frame tileid="576" duration="180" />
   <frame tileid="577" duration="180" />
   <frame tileid="578" duration="180" />
   <frame tileid="579" duration="180" />
   <frame tileid="580" duration="180" />
   <frame tileid="581" duration="180" />
  </animation>
 </tile>
 <tile id="582">
  <animation>
   <frame tileid="582" duration="180" />
   <frame tileid="583" duration="180" />
   <frame tileid="584" duration="180" />
   <frame tileid="585" duration="180" />
   <frame tileid="584" duration="180" />
   <frame tileid="582" duration="180" />
   <frame tileid="582" duration="180" />
   <frame tileid="582" duration="180" />
  </animation>
 </tile>
</tileset>

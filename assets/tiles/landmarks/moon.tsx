<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="moon" tilewidth="16" tileheight="16" tilecount="1464" columns="24">
 <image source="moon.png" width="384" height="976" />
 <tile id="669">
  <animation>
   <frame tileid="669" duration="300" />
   <frame tileid="670" duration="300" />
   <frame tileid="670" duration="300" />
   <frame tileid="670" duration="300" />
   <frame tileid="670" duration="300" />
   <frame tileid="669" duration="300" />
  </animation>
 </tile>
 <tile id="678">
  <animation>
   <frame tileid="678" duration="300" />
   <frame tileid="679" duration="300" />
   <frame tileid="680" duration="300" />
   <frame tileid="681" duration="300" />
   <frame tileid="681" duration="300" />
   <frame tileid="681" duration="300" />
  </animation>
 </tile>
 <tile id="682">
  <animation>
   <frame tileid="682" duration="300" />
   <frame tileid="683" duration="300" />
   <frame tileid="684" duration="300" />
   <frame tileid="685" duration="300" />
   <frame tileid="682" duration="300" />
   <frame tileid="682" duration="300" />
  </animation>
 </tile>
 <tile id="697">
  <animation>
   <frame tileid="697" duration="300" />
   <frame tileid="698" duration="300" />
   <frame tileid="699" duration="300" />
   <frame tileid="700" duration="300" />
   <frame tileid="701" duration="300" />
   <frame tileid="702" duration="300" />
  </animation>
 </tile>
 <tile id="703">
  <animation>
   <frame tileid="703" duration="300" />
   <frame tileid="703" duration="300" />
   <frame tileid="703" duration="300" />
   <frame tileid="703" duration="300" />
   <frame tileid="704" duration="300" />
   <frame tileid="704" duration="300" />
  </animation>
 </tile>
 <tile id="705">
  <animation>
   <frame tileid="705" duration="300" />
   <frame tileid="705" duration="300" />
   <frame tileid="705" duration="300" />
   <frame tileid="705" duration="300" />
   <frame tileid="706" duration="300" />
   <frame tileid="706" duration="300" />
  </animation>
 </tile>
 <tile id="707">
  <animation>
   <frame tileid="707" duration="300" />
   <frame tileid="707" duration="300" />
   <frame tileid="707" duration="300" />
   <frame tileid="708" duration="300" />
   <frame tileid="708" duration="300" />
   <frame tileid="707" duration="300" />
  </animation>
 </tile>
 <tile id="709">
  <animation>
   <frame tileid="709" duration="300" />
   <frame tileid="709" duration="300" />
   <frame tileid="709" duration="300" />
   <frame tileid="710" duration="300" />
   <frame tileid="710" duration="300" />
   <frame tileid="709" duration="300" />
  </animation>
 </tile>
 <tile id="716">
  <animation>
   <frame tileid="716" duration="300" />
   <frame tileid="717" duration="300" />
   <frame tileid="718" duration="300" />
   <frame tileid="719" duration="300" />
   <frame tileid="720" duration="300" />
   <frame tileid="720" duration="300" />
  </animation>
 </tile>
 <tile id="725">
  <animation>
   <frame tileid="725" duration="300" />
   <frame tileid="725" duration="300" />
   <frame tileid="725" duration="300" />
   <frame tileid="725" duration="300" />
   <frame tileid="725" duration="300" />
   <frame tileid="726" duration="300" />
  </animation>
 </tile>
 <tile id="727">
  <animation>
   <frame tileid="727" duration="300" />
   <frame tileid="727" duration="300" />
   <frame tileid="727" duration="300" />
   <frame tileid="727" duration="300" />
   <frame tileid="728" duration="300" />
   <frame tileid="728" duration="300" />
  </animation>
 </tile>
 <tile id="733">
  <animation>
   <frame tileid="733" duration="300" />
   <frame tileid="734" duration="300" />
   <frame tileid="735" duration="300" />
   <frame tileid="736" duration="300" />
   <frame tileid="737" duration="300" />
   <frame tileid="738" duration="300" />
  </animation>
 </tile>
 <tile id="743">
  <animation>
   <frame tileid="743" duration="300" />
   <frame tileid="744" duration="300" />
   <frame tileid="745" duration="300" />
   <frame tileid="746" duration="300" />
   <frame tileid="747" duration="300" />
   <frame tileid="748" duration="300" />
  </animation>
 </tile>
 <tile id="751">
  <animation>
   <frame tileid="751" duration="300" />
   <frame tileid="752" duration="300" />
   <frame tileid="753" duration="300" />
   <frame tileid="754" duration="300" />
   <frame tileid="755" duration="300" />
   <frame tileid="756" duration="300" />
  </animation>
 </tile>
 <tile id="761">
  <animation>
   <frame tileid="761" duration="300" />
   <frame tileid="761" duration="300" />
   <frame tileid="761" duration="300" />
   <frame tileid="761" duration="300" />
   <frame tileid="762" duration="300" />
   <frame tileid="762" duration="300" />
  </animation>
 </tile>
 <tile id="764">
  <animation>
   <frame tileid="764" duration="300" />
   <frame tileid="764" duration="300" />
   <frame tileid="765" duration="300" />
   <frame tileid="765" duration="300" />
   <frame tileid="765" duration="300" />
   <frame tileid="765" duration="300" />
  </animation>
 </tile>
 <tile id="769">
  <animation>
   <frame tileid="769" duration="300" />
   <frame tileid="770" duration="300" />
   <frame tileid="771" duration="300" />
   <frame tileid="772" duration="300" />
   <frame tileid="772" duration="300" />
   <frame tileid="772" duration="300" />
  </animation>
 </tile>
 <tile id="776">
  <animation>
   <frame tileid="776" duration="300" />
   <frame tileid="776" duration="300" />
   <frame tileid="776" duration="300" />
   <frame tileid="776" duration="300" />
   <frame tileid="777" duration="300" />
   <frame tileid="778" duration="300" />
  </animation>
 </tile>
 <tile id="781">
  <animation>
   <frame tileid="781" duration="300" />
   <frame tileid="782" duration="300" />
   <frame tileid="783" duration="300" />
   <frame tileid="784" duration="300" />
   <frame tileid="785" duration="300" />
   <frame tileid="786" duration="300" />
  </animation>
 </tile>
 <tile id="787">
  <animation>
   <frame tileid="787" duration="300" />
   <frame tileid="788" duration="300" />
   <frame tileid="789" duration="300" />
   <frame tileid="790" duration="300" />
   <frame tileid="791" duration="300" />
   <frame tileid="792" duration="300" />
  </animation>
 </tile>
 <tile id="797">
  <animation>
   <frame tileid="797" duration="300" />
   <frame tileid="797" duration="300" />
   <frame tileid="797" duration="300" />
   <frame tileid="797" duration="300" />
   <frame tileid="798" duration="300" />
   <frame tileid="798" duration="300" />
  </animation>
 </tile>
 <tile id="801">
  <animation>
   <frame tileid="801" duration="300" />
   <frame tileid="801" duration="300" />
   <frame tileid="802" duration="300" />
   <frame tileid="802" duration="300" />
   <frame tileid="802" duration="300" />
   <frame tileid="802" duration="300" />
  </animation>
 </tile>
 <tile id="804">
  <animation>
   <frame tileid="804" duration="300" />
   <frame tileid="805" duration="300" />
   <frame tileid="805" duration="300" />
   <frame tileid="805" duration="300" />
   <frame tileid="804" duration="300" />
   <frame tileid="806" duration="300" />
  </animation>
 </tile>
 <tile id="810">
  <animation>
   <frame tileid="810" duration="300" />
   <frame tileid="811" duration="300" />
   <frame tileid="812" duration="300" />
   <frame tileid="813" duration="300" />
   <frame tileid="814" duration="300" />
   <frame tileid="815" duration="300" />
  </animation>
 </tile>
 <tile id="817">
  <animation>
   <frame tileid="817" duration="300" />
   <frame tileid="818" duration="300" />
   <frame tileid="819" duration="300" />
   <frame tileid="820" duration="300" />
   <frame tileid="821" duration="300" />
   <frame tileid="822" duration="300" />
  </animation>
 </tile>
 <tile id="826">
  <animation>
   <frame tileid="826" duration="300" />
   <frame tileid="827" duration="300" />
   <frame tileid="828" duration="300" />
   <frame tileid="828" duration="300" />
   <frame tileid="828" duration="300" />
   <frame tileid="829" duration="300" />
  </animation>
 </tile>
 <tile id="830">
  <animation>
   <frame tileid="830" duration="300" />
   <frame tileid="830" duration="300" />
   <frame tileid="830" duration="300" />
   <frame tileid="831" duration="300" />
   <frame tileid="832" duration="300" />
   <frame tileid="830" duration="300" />
  </animation>
 </tile>
 <tile id="834">
  <animation>
   <frame tileid="834" duration="300" />
   <frame tileid="835" duration="300" />
   <frame tileid="834" duration="300" />
   <frame tileid="836" duration="300" />
   <frame tileid="836" duration="300" />
   <frame tileid="836" duration="300" />
  </animation>
 </tile>
 <tile id="843">
  <animation>
   <frame tileid="843" duration="300" />
   <frame tileid="843" duration="300" />
   <frame tileid="843" duration="300" />
   <frame tileid="844" duration="300" />
   <frame tileid="845" duration="300" />
   <frame tileid="844" duration="300" />
  </animation>
 </tile>
 <tile id="846">
  <animation>
   <frame tileid="846" duration="300" />
   <frame tileid="847" duration="300" />
   <frame tileid="846" duration="300" />
   <frame tileid="848" duration="300" />
   <frame tileid="849" duration="300" />
   <frame tileid="848" duration="300" />
  </animation>
 </tile>
 <tile id="850">
  <animation>
   <frame tileid="850" duration="300" />
   <frame tileid="851" duration="300" />
   <frame tileid="850" duration="300" />
   <frame tileid="852" duration="300" />
   <frame tileid="852" duration="300" />
   <frame tileid="852" duration="300" />
  </animation>
 </tile>
 <tile id="855">
  <animation>
   <frame tileid="855" duration="300" />
   <frame tileid="856" duration="300" />
   <frame tileid="857" duration="300" />
   <frame tileid="858" duration="300" />
   <frame tileid="859" duration="300" />
   <frame tileid="855" duration="300" />
  </animation>
 </tile>
 <tile id="862">
  <animation>
   <frame tileid="862" duration="300" />
   <frame tileid="863" duration="300" />
   <frame tileid="864" duration="300" />
   <frame tileid="865" duration="300" />
   <frame tileid="866" duration="300" />
   <frame tileid="867" duration="300" />
  </animation>
 </tile>
 <tile id="868">
  <animation>
   <frame tileid="868" duration="300" />
   <frame tileid="869" duration="300" />
   <frame tileid="870" duration="300" />
   <frame tileid="871" duration="300" />
   <frame tileid="872" duration="300" />
   <frame tileid="873" duration="300" />
  </animation>
 </tile>
 <tile id="874">
  <animation>
   <frame tileid="874" duration="300" />
   <frame tileid="875" duration="300" />
   <frame tileid="876" duration="300" />
   <frame tileid="877" duration="300" />
   <frame tileid="878" duration="300" />
   <frame tileid="879" duration="300" />
  </animation>
 </tile>
 <tile id="884">
  <animation>
   <frame tileid="884" duration="300" />
   <frame tileid="885" duration="300" />
   <frame tileid="886" duration="300" />
   <frame tileid="887" duration="300" />
   <frame tileid="887" duration="300" />
   <frame tileid="888" duration="300" />
  </animation>
 </tile>
 <tile id="889">
  <animation>
   <frame tileid="889" duration="300" />
   <frame tileid="889" duration="300" />
   <frame tileid="889" duration="300" />
   <frame tileid="890" duration="300" />
   <frame tileid="890" duration="300" />
   <frame tileid="889" duration="300" />
  </animation>
 </tile>
 <tile id="891">
  <animation>
   <frame tileid="891" duration="300" />
   <frame tileid="891" duration="300" />
   <frame tileid="891" duration="300" />
   <frame tileid="892" duration="300" />
   <frame tileid="892" duration="300" />
   <frame tileid="891" duration="300" />
  </animation>
 </tile>
 <tile id="898">
  <animation>
   <frame tileid="898" duration="300" />
   <frame tileid="899" duration="300" />
   <frame tileid="900" duration="300" />
   <frame tileid="900" duration="300" />
   <frame tileid="898" duration="300" />
   <frame tileid="898" duration="300" />
  </animation>
 </tile>
 <tile id="909">
  <animation>
   <frame tileid="909" duration="300" />
   <frame tileid="910" duration="300" />
   <frame tileid="911" duration="300" />
   <frame tileid="912" duration="300" />
   <frame tileid="913" duration="300" />
   <frame tileid="914" duration="300" />
  </animation>
 </tile>
 <tile id="927">
  <animation>
   <frame tileid="927" duration="300" />
   <frame tileid="927" duration="300" />
   <frame tileid="928" duration="300" />
   <frame tileid="928" duration="300" />
   <frame tileid="927" duration="300" />
   <frame tileid="927" duration="300" />
  </animation>
 </tile>
 <tile id="932">
  <animation>
   <frame tileid="932" duration="300" />
   <frame tileid="933" duration="300" />
   <frame tileid="933" duration="300" />
   <frame tileid="933" duration="300" />
   <frame tileid="933" duration="300" />
   <frame tileid="934" duration="300" />
  </animation>
 </tile>
 <tile id="942">
  <animation>
   <frame tileid="942" duration="300" />
   <frame tileid="942" duration="300" />
   <frame tileid="943" duration="300" />
   <frame tileid="943" duration="300" />
   <frame tileid="943" duration="300" />
   <frame tileid="943" duration="300" />
  </animation>
 </tile>
 <tile id="946">
  <animation>
   <frame tileid="946" duration="300" />
   <frame tileid="947" duration="300" />
   <frame tileid="948" duration="300" />
   <frame tileid="947" duration="300" />
   <frame tileid="946" duration="300" />
   <frame tileid="946" duration="300" />
  </animation>
 </tile>
 <tile id="954">
  <animation>
   <frame tileid="954" duration="300" />
   <frame tileid="955" duration="300" />
   <frame tileid="956" duration="300" />
   <frame tileid="957" duration="300" />
   <frame tileid="958" duration="300" />
   <frame tileid="959" duration="300" />
  </animation>
 </tile>
 <tile id="960">
  <animation>
   <frame tileid="960" duration="300" />
   <frame tileid="961" duration="300" />
   <frame tileid="962" duration="300" />
   <frame tileid="963" duration="300" />
   <frame tileid="960" duration="300" />
   <frame tileid="960" duration="300" />
  </animation>
 </tile>
 <tile id="964">
  <animation>
   <frame tileid="964" duration="300" />
   <frame tileid="965" duration="300" />
   <frame tileid="966" duration="300" />
   <frame tileid="967" duration="300" />
   <frame tileid="968" duration="300" />
   <frame tileid="968" duration="300" />
  </animation>
 </tile>
 <tile id="979">
  <animation>
   <frame tileid="979" duration="300" />
   <frame tileid="979" duration="300" />
   <frame tileid="979" duration="300" />
   <frame tileid="980" duration="300" />
   <frame tileid="981" duration="300" />
   <frame tileid="980" duration="300" />
  </animation>
 </tile>
 <tile id="982">
  <animation>
   <frame tileid="982" duration="300" />
   <frame tileid="982" duration="300" />
   <frame tileid="983" duration="300" />
   <frame tileid="983" duration="300" />
   <frame tileid="983" duration="300" />
   <frame tileid="983" duration="300" />
  </animation>
 </tile>
 <tile id="986">
  <animation>
   <frame tileid="986" duration="300" />
   <frame tileid="987" duration="300" />
   <frame tileid="988" duration="300" />
   <frame tileid="989" duration="300" />
   <frame tileid="990" duration="300" />
   <frame tileid="991" duration="300" />
  </animation>
 </tile>
 <tile id="992">
  <animation>
   <frame tileid="992" duration="300" />
   <frame tileid="992" duration="300" />
   <frame tileid="992" duration="300" />
   <frame tileid="992" duration="300" />
   <frame tileid="993" duration="300" />
   <frame tileid="994" duration="300" />
  </animation>
 </tile>
 <tile id="1025">
  <animation>
   <frame tileid="1025" duration="300" />
   <frame tileid="1026" duration="300" />
   <frame tileid="1027" duration="300" />
   <frame tileid="1027" duration="300" />
   <frame tileid="1026" duration="300" />
   <frame tileid="1025" duration="300" />
  </animation>
 </tile>
 <tile id="1031">
  <animation>
   <frame tileid="1031" duration="300" />
   <frame tileid="1032" duration="300" />
   <frame tileid="1033" duration="300" />
   <frame tileid="1034" duration="300" />
   <frame tileid="1034" duration="300" />
   <frame tileid="1034" duration="300" />
  </animation>
 </tile>
 <tile id="1046">
  <animation>
   <frame tileid="1046" duration="300" />
   <frame tileid="1047" duration="300" />
   <frame tileid="1047" duration="300" />
   <frame tileid="1047" duration="300" />
   <frame tileid="1047" duration="300" />
   <frame tileid="1046" duration="300" />
  </animation>
 </tile>
 <tile id="1060">
  <animation>
   <frame tileid="1060" duration="300" />
   <frame tileid="1061" duration="300" />
   <frame tileid="1062" duration="300" />
   <frame tileid="1062" duration="300" />
   <frame tileid="1062" duration="300" />
   <frame tileid="1062" duration="300" />
  </animation>
 </tile>
 <tile id="1068">
  <animation>
   <frame tileid="1068" duration="300" />
   <frame tileid="1069" duration="300" />
   <frame tileid="1070" duration="300" />
   <frame tileid="1071" duration="300" />
   <frame tileid="1072" duration="300" />
   <frame tileid="1073" duration="300" />
  </animation>
 </tile>
 <tile id="1077">
  <animation>
   <frame tileid="1077" duration="300" />
   <frame tileid="1077" duration="300" />
   <frame tileid="1078" duration="300" />
   <frame tileid="1077" duration="300" />
   <frame tileid="1077" duration="300" />
   <frame tileid="1077" duration="300" />
  </animation>
 </tile>
 <tile id="1079">
  <animation>
   <frame tileid="1079" duration="300" />
   <frame tileid="1080" duration="300" />
   <frame tileid="1081" duration="300" />
   <frame tileid="1082" duration="300" />
   <frame tileid="1083" duration="300" />
   <frame tileid="1084" duration="300" />
  </animation>
 </tile>
 <tile id="1093">
  <animation>
   <frame tileid="1093" duration="300" />
   <frame tileid="1094" duration="300" />
   <frame tileid="1095" duration="300" />
   <frame tileid="1096" duration="300" />
   <frame tileid="1097" duration="300" />
   <frame tileid="1098" duration="300" />
  </animation>
 </tile>
 <tile id="1113">
  <animation>
   <frame tileid="1113" duration="300" />
   <frame tileid="1114" duration="300" />
   <frame tileid="1115" duration="300" />
   <frame tileid="1116" duration="300" />
   <frame tileid="1117" duration="300" />
   <frame tileid="1118" duration="300" />
  </animation>
 </tile>
 <tile id="1121">
  <animation>
   <frame tileid="1121" duration="300" />
   <frame tileid="1122" duration="300" />
   <frame tileid="1123" duration="300" />
   <frame tileid="1124" duration="300" />
   <frame tileid="1124" duration="300" />
   <frame tileid="1125" duration="300" />
  </animation>
 </tile>
 <tile id="1126">
  <animation>
   <frame tileid="1126" duration="300" />
   <frame tileid="1127" duration="300" />
   <frame tileid="1128" duration="300" />
   <frame tileid="1128" duration="300" />
   <frame tileid="1128" duration="300" />
   <frame tileid="1128" duration="300" />
  </animation>
 </tile>
 <tile id="1137">
  <animation>
   <frame tileid="1137" duration="300" />
   <frame tileid="1138" duration="300" />
   <frame tileid="1139" duration="300" />
   <frame tileid="1140" duration="300" />
   <frame tileid="1141" duration="300" />
   <frame tileid="1142" duration="300" />
  </animation>
 </tile>
 <tile id="1143">
  <animation>
   <frame tileid="1143" duration="300" />
   <frame tileid="1143" duration="300" />
   <frame tileid="1144" duration="300" />
   <frame tileid="1145" duration="300" />
   <frame tileid="1146" duration="300" />
   <frame tileid="1147" duration="300" />
  </animation>
 </tile>
 <tile id="1150">
  <animation>
   <frame tileid="1150" duration="300" />
   <frame tileid="1151" duration="300" />
   <frame tileid="1151" duration="300" />
   <frame tileid="1150" duration="300" />
   <frame tileid="1150" duration="300" />
   <frame tileid="1150" duration="300" />
  </animation>
 </tile>
 <tile id="1160">
  <animation>
   <frame tileid="1160" duration="300" />
   <frame tileid="1161" duration="300" />
   <frame tileid="1160" duration="300" />
   <frame tileid="1160" duration="300" />
   <frame tileid="1160" duration="300" />
   <frame tileid="1160" duration="300" />
  </animation>
 </tile>
 <tile id="1163">
  <animation>
   <frame tileid="1163" duration="300" />
   <frame tileid="1163" duration="300" />
   <frame tileid="1164" duration="300" />
   <frame tileid="1164" duration="300" />
   <frame tileid="1163" duration="300" />
   <frame tileid="1163" duration="300" />
  </animation>
 </tile>
 <tile id="1181">
  <animation>
   <frame tileid="1181" duration="300" />
   <frame tileid="1182" duration="300" />
   <frame tileid="1182" duration="300" />
   <frame tileid="1182" duration="300" />
   <frame tileid="1182" duration="300" />
   <frame tileid="1181" duration="300" />
  </animation>
 </tile>
 <tile id="1204">
  <animation>
   <frame tileid="1204" duration="300" />
   <frame tileid="1205" duration="300" />
   <frame tileid="1206" duration="300" />
   <frame tileid="1207" duration="300" />
   <frame tileid="1208" duration="300" />
   <frame tileid="1207" duration="300" />
  </animation>
 </tile>
 <tile id="1223">
  <animation>
   <frame tileid="1223" duration="300" />
   <frame tileid="1224" duration="300" />
   <frame tileid="1224" duration="300" />
   <frame tileid="1223" duration="300" />
   <frame tileid="1223" duration="300" />
   <frame tileid="1223" duration="300" />
  </animation>
 </tile>
 <tile id="1225">
  <animation>
   <frame tileid="1225" duration="300" />
   <frame tileid="1226" duration="300" />
   <frame tileid="1226" duration="300" />
   <frame tileid="1225" duration="300" />
   <frame tileid="1225" duration="300" />
   <frame tileid="1225" duration="300" />
  </animation>
 </tile>
 <tile id="1235">
  <animation>
   <frame tileid="1235" duration="300" />
   <frame tileid="1236" duration="300" />
   <frame tileid="1237" duration="300" />
   <frame tileid="1238" duration="300" />
   <frame tileid="1239" duration="300" />
   <frame tileid="1240" duration="300" />
  </animation>
 </tile>
 <tile id="1242">
  <animation>
   <frame tileid="1242" duration="300" />
   <frame tileid="1243" duration="300" />
   <frame tileid="1244" duration="300" />
   <frame tileid="1245" duration="300" />
   <frame tileid="1246" duration="300" />
   <frame tileid="1246" duration="300" />
  </animation>
 </tile>
 <tile id="1255">
  <animation>
   <frame tileid="1255" duration="300" />
   <frame tileid="1256" duration="300" />
   <frame tileid="1256" duration="300" />
   <frame tileid="1255" duration="300" />
   <frame tileid="1255" duration="300" />
   <frame tileid="1255" duration="300" />
  </animation>
 </tile>
 <tile id="1260">
  <animation>
   <frame tileid="1260" duration="300" />
   <frame tileid="1260" duration="300" />
   <frame tileid="1261" duration="300" />
   <frame tileid="1261" duration="300" />
   <frame tileid="1260" duration="300" />
   <frame tileid="1260" duration="300" />
  </animation>
 </tile>
 <tile id="1262">
  <animation>
   <frame tileid="1262" duration="300" />
   <frame tileid="1262" duration="300" />
   <frame tileid="1263" duration="300" />
   <frame tileid="1263" duration="300" />
   <frame tileid="1262" duration="300" />
   <frame tileid="1262" duration="300" />
  </animation>
 </tile>
 <tile id="1264">
  <animation>
   <frame tileid="1264" duration="300" />
   <frame tileid="1264" duration="300" />
   <frame tileid="1265" duration="300" />
   <frame tileid="1266" duration="300" />
   <frame tileid="1267" duration="300" />
   <frame tileid="1264" duration="300" />
  </animation>
 </tile>
 <tile id="1268">
  <animation>
   <frame tileid="1268" duration="300" />
   <frame tileid="1268" duration="300" />
   <frame tileid="1269" duration="300" />
   <frame tileid="1270" duration="300" />
   <frame tileid="1269" duration="300" />
   <frame tileid="1268" duration="300" />
  </animation>
 </tile>
 <tile id="1277">
  <animation>
   <frame tileid="1277" duration="300" />
   <frame tileid="1277" duration="300" />
   <frame tileid="1277" duration="300" />
   <frame tileid="1277" duration="300" />
   <frame tileid="1278" duration="300" />
   <frame tileid="1279" duration="300" />
  </animation>
 </tile>
 <tile id="1284">
  <animation>
   <frame tileid="1284" duration="300" />
   <frame tileid="1284" duration="300" />
   <frame tileid="1285" duration="300" />
   <frame tileid="1285" duration="300" />
   <frame tileid="1284" duration="300" />
   <frame tileid="1284" duration="300" />
  </animation>
 </tile>
 <tile id="1287">
  <animation>
   <frame tileid="1287" duration="300" />
   <frame tileid="1288" duration="300" />
   <frame tileid="1288" duration="300" />
   <frame tileid="1288" duration="300" />
   <frame tileid="1288" duration="300" />
   <frame tileid="1287" duration="300" />
  </animation>
 </tile>
 <tile id="1296">
  <animation>
   <frame tileid="1296" duration="300" />
   <frame tileid="1297" duration="300" />
   <frame tileid="1298" duration="300" />
   <frame tileid="1299" duration="300" />
   <frame tileid="1300" duration="300" />
   <frame tileid="1301" duration="300" />
  </animation>
 </tile>
 <tile id="1309">
  <animation>
   <frame tileid="1309" duration="300" />
   <frame tileid="1310" duration="300" />
   <frame tileid="1310" duration="300" />
   <frame tileid="1310" duration="300" />
   <frame tileid="1310" duration="300" />
   <frame tileid="1309" duration="300" />
  </animation>
 </tile>
 <tile id="1313">
  <animation>
   <frame tileid="1313" duration="300" />
   <frame tileid="1314" duration="300" />
   <frame tileid="1315" duration="300" />
   <frame tileid="1316" duration="300" />
   <frame tileid="1316" duration="300" />
   <frame tileid="1316" duration="300" />
  </animation>
 </tile>
 <tile id="1323">
  <animation>
   <frame tileid="1323" duration="300" />
   <frame tileid="1324" duration="300" />
   <frame tileid="1325" duration="300" />
   <frame tileid="1326" duration="300" />
   <frame tileid="1327" duration="300" />
   <frame tileid="1328" duration="300" />
  </animation>
 </tile>
 <tile id="1337">
  <animation>
   <frame tileid="1337" duration="300" />
   <frame tileid="1337" duration="300" />
   <frame tileid="1338" duration="300" />
   <frame tileid="1339" duration="300" />
   <frame tileid="1340" duration="300" />
   <frame tileid="1341" duration="300" />
  </animation>
 </tile>
 <tile id="1354">
  <animation>
   <frame tileid="1354" duration="300" />
   <frame tileid="1355" duration="300" />
   <frame tileid="1356" duration="300" />
   <frame tileid="1357" duration="300" />
   <frame tileid="1358" duration="300" />
   <frame tileid="1355" duration="300" />
  </animation>
 </tile>
 <tile id="1384">
  <animation>
   <frame tileid="1384" duration="300" />
   <frame tileid="1385" duration="300" />
   <frame tileid="1386" duration="300" />
   <frame tileid="1387" duration="300" />
   <frame tileid="1387" duration="300" />
   <frame tileid="1388" duration="300" />
  </animation>
 </tile>
 <tile id="1400">
  <animation>
   <frame tileid="1400" duration="300" />
   <frame tileid="1401" duration="300" />
   <frame tileid="1402" duration="300" />
   <frame tileid="1403" duration="300" />
   <frame tileid="1404" duration="300" />
   <frame tileid="1405" duration="300" />
  </animation>
 </tile>
 <tile id="1406">
  <animation>
   <frame tileid="1406" duration="300" />
   <frame tileid="1407" duration="300" />
   <frame tileid="1408" duration="300" />
   <frame tileid="1409" duration="300" />
   <frame tileid="1410" duration="300" />
   <frame tileid="1411" duration="300" />
  </animation>
 </tile>
 <tile id="1421">
  <animation>
   <frame tileid="1421" duration="300" />
   <frame tileid="1422" duration="300" />
   <frame tileid="1422" duration="300" />
   <frame tileid="1422" duration="300" />
   <frame tileid="1423" duration="300" />
   <frame tileid="1424" duration="300" />
  </animation>
 </tile>
 <tile id="1425">
  <animation>
   <frame tileid="1425" duration="300" />
   <frame tileid="1426" duration="300" />
   <frame tileid="1427" duration="300" />
   <frame tileid="1428" duration="300" />
   <frame tileid="1429" duration="300" />
   <frame tileid="1430" duration="300" />
  </animation>
 </tile>
 <tile id="1431">
  <animation>
   <frame tileid="1431" duration="300" />
   <frame tileid="1432" duration="300" />
   <frame tileid="1432" duration="300" />
   <frame tileid="1431" duration="300" />
   <frame tileid="1431" duration="300" />
   <frame tileid="1431" duration="300" />
  </animation>
 </tile>
 <tile id="1442">
  <animation>
   <frame tileid="1442" duration="300" />
   <frame tileid="1442" duration="300" />
   <frame tileid="1443" duration="300" />
   <frame tileid="1443" duration="300" />
   <frame tileid="1442" duration="300" />
   <frame tileid="1442" duration="300" />
  </animation>
 </tile>
 <tile id="1454">
  <animation>
   <frame tileid="1454" duration="300" />
   <frame tileid="1455" duration="300" />
   <frame tileid="1455" duration="300" />
   <frame tileid="1455" duration="300" />
   <frame tileid="1455" duration="300" />
   <frame tileid="1454" duration="300" />
  </animation>
 </tile>
 <tile id="1456">
  <animation>
   <frame tileid="1456" duration="300" />
   <frame tileid="1457" duration="300" />
   <frame tileid="1457" duration="300" />
   <frame tileid="1457" duration="300" />
   <frame tileid="1457" duration="300" />
   <frame tileid="1456" duration="300" />
  </animation>
 </tile>
</tileset>

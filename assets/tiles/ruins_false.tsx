<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="ruins_false" tilewidth="16" tileheight="16" tilecount="528" columns="24">
 <image source="ruins.png" width="384" height="352" />
</tileset>

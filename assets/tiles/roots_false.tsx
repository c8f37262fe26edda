<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="roots_false" tilewidth="16" tileheight="16" tilecount="528" columns="24">
 <image source="roots.png" width="384" height="352" />
</tileset>

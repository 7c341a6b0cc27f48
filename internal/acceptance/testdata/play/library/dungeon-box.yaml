monsters:
  ogre: {rogue: 9}

monsters:
  ogre: {hp: 9}

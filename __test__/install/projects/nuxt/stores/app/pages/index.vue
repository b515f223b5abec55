<template>
  <output>No game</output>
</template>

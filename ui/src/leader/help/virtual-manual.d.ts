declare module 'virtual:manual' {
  const manual: import('../../manual').Manual;
  export default manual;
}

/**
 * @param {number} value
 * @return {number}
 */
var integerReplacement = function (value) {
  console.log("at", value);
  if (value === 1) return 0;
  if (value % 2 === 0) return 1 + integerReplacement(value / 2);
  return 1 + integerReplacement(value === 3 || value % 4 === 1 ? value - 1 : value + 1);
};

console.log(integerReplacement(8));

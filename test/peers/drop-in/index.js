module.exports = require('../../../dist/js/kuromoji.js');

no-data-folder = 找不到用来保存对局的文件夹，请用 SMARTNIM_HOME 指定一个。
no-games = 还没有保存过对局。请先在终端里玩一局，或者指定一个棋谱文件。
no-unfinished-game = 没有未下完的对局可以继续。
occupied = 这个文件已经存在，--record 不会覆盖它。请换个名字，或者用 --resume 继续那一局。
taken-over = 这个文件被别的程序改动了，本局不再保存到这里。
not-saved = 对局无法保存，但可以继续玩。{ $cause }
in-use = 文件正被别的程序占用。

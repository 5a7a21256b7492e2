<h1>Krokodyl</h1>

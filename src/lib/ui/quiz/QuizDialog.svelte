<script lang="ts">
	import Dialog from '../common/Dialog.svelte';
	import type { DialogProps } from '../shell/dialogs.svelte';

	const { onclose }: DialogProps = $props();
</script>

<Dialog title="W przygotowaniu" {onclose}><p>Ta część nie jest jeszcze gotowa.</p></Dialog>
